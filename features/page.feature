@online @page
Feature: The page

  Scenario: Play now starts at once, and a new board follows a win
    Given Red has pressed Play now
    Then Red holds O
    And it is Red's turn
    When they play 2, 3, 7, 6
    And Red presses the button "Try again"
    And Red plays 5
    Then the board has 0 marks
    And Red holds O
    And it is Red's turn
    And the score counts 1 game

  Scenario: A taken cell says so kindly
    Given Red has pressed Play now
    When Red plays 5
    And Red plays 5
    Then the screen shows "Oops, that one is taken."

  Scenario: Resigning takes a second press
    Given Red is X and Blue is O
    When Red presses the keys Down, Right, Tab, Enter
    Then Red sees the words "Give up this game?"
    When Red presses the keys Enter
    And they play 1, 4, 2, 5, 3
    Then Red wins

  Scenario: The keyboard is enough
    Given Red is X and Blue is O
    When Red presses the keys Up, Left, Left, Enter
    And Blue presses the keys Right, Enter
    Then the board is:
      | X | . | . |
      | . | . | O |
      | . | . | . |

  Scenario: A line that drops between two boards counts no game twice
    Given Red has pressed Play now
    When Red resigns
    And Red's line drops for a moment
    Then the board has 0 marks
    And the score counts 1 game

  Scenario: A loss is explained, and the rematch says that the marks have swapped
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the screen shows "Your move on row 2, column 1 lost the game. Playing row 3, column 1 instead"
    When Red presses the keys Tab, Enter
    Then the screen shows "The marks have swapped. You are O now."

  Scenario: A second Enter plays nothing
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Red presses the keys Enter
    Then Red wins
    When Red presses the keys Tab, Enter
    Then it is Blue's turn
    When Blue presses the keys Enter, Up, Enter
    Then the board is:
      | . | X | . |
      | . | . | . |
      | . | . | . |

  Scenario Outline: The dinosaur <case>
    Given Red is X against the <level> computer
    And the theme is dino
    Then the screen shows "I am Dino"
    When they play <moves>
    And Red plays on to the end
    Then the screen shows "<words>"

    Examples:
      | case   | level  | moves      | words              |
      | wins   | hard   | 1, 2       | I won!             |
      | loses  | medium | 1, 3, 7    | You beat me!       |
      | draws  | hard   | 1, 2, 7, 6 | We are both clever |

  Scenario: A finished game can be stepped through
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Red presses the button "Review"
    Then the screen shows "Blue played row 2, column 1. That move lost the game. Better: row 2, column 2."
    When Red presses the button "Forward"
    Then the screen shows "Move 3 of 5"

  Scenario: The tab's title shows the turn
    Given Red is X and Blue is O
    Then Red sees the words "Your turn · Tic-tac-toe"

  Scenario: Offline, the page says what may happen and takes no move
    Given Red is X and Blue is O
    When Red goes offline
    Then Red sees the words "If you are away for more than 60 s, you may lose."
    When Red taps 5
    Then Red sees the words "that was not sent"

  Scenario: A resignation stays in sight when the loser leaves
    Given Red is X and Blue is O
    When Red resigns
    And Red loses the connection
    Then Blue sees the words "Red resigned. Red has left."

  Scenario: After a win by absence, both see the offer of a rematch
    Given Red is X and Blue is O
    And the grace time is 1 second
    When Red loses the connection
    Then Blue wins
    When Red comes back
    And Red presses the button "Rematch"
    Then Red sees the words "Waiting for Blue to accept"
    And Blue sees the words "Red wants a rematch!"

  Scenario: A used invitation says so before it asks for a name
    Given Red has invited Blue
    When Red resigns
    And Blue presses the button "Menu"
    And Blue presses the button "×"
    And Blue opens the invitation link
    Then Blue sees the words "has been used or withdrawn"

  Scenario: On a phone, a small cell takes a second tap
    Given Red is X and Blue is O
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on phones
    When Red taps h8
    Then Red sees the words "Tap it again"
    And the board has 0 marks
    When Red taps h8
    Then the board has 1 mark

Feature: Playing the computer
  There are three levels, and each can hold either mark.

  Scenario Outline: The <level> computer answers a move
    Given Red is X against the <level> computer
    When Red plays 5
    Then it is Red's turn
    And the board has 2 marks

    Examples:
      | level  |
      | easy   |
      | medium |
      | hard   |

  Scenario: The computer starts when it is X
    Given Red is O against the easy computer
    Then it is Red's turn
    And the board has 1 mark

  Scenario: The player can let the computer start, and still be X
    Given Red is X against the easy computer
    And O moves first
    Then it is Red's turn
    And the board has 1 mark

  Scenario: Medium answers an opening on the opposite cell
    Given Red is X against the medium computer
    When Red plays 2
    Then the board is:
      | . | X | . |
      | . | . | . |
      | . | O | . |

  Scenario: Medium blocks one threat, so it can be beaten with two
    Given Red is X against the medium computer
    When Red plays 1
    And Red plays 3
    Then the board is:
      | X | O | X |
      | . | . | . |
      | . | . | O |
    When Red plays 7
    And Red plays whichever is free of 4, 5
    Then Red wins

  Scenario: After an undo, the computer's last move is the one before
    Given Red is X against the hard computer
    When Red plays 1
    Then the computer plays 5
    When Red plays 2
    Then the computer plays 3
    When Red asks to undo
    Then the computer plays 5

  Scenario: Hard punishes a mistake
    Given Red is X against the hard computer
    When Red plays 1
    And Red plays 2
    And Red plays 4
    Then the computer wins
    And the winning line is 3, 5, 7

  @typed
  Scenario: No second name means the computer
    Given nobody has given a name
    When someone types "Red"
    And someone types ""
    Then the game asks for a level
    When someone types "Hard"
    And someone types "X"
    Then computer:hard holds O

  @words
  Scenario: A dinosaur greets you, and takes its loss well
    Given Red is X against the medium computer
    And the theme is dino
    Then the screen shows "I am Dino"
    When they play 1, 3, 7
    And Red plays whichever is free of 4, 5
    Then the screen shows "You beat me!"

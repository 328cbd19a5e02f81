Feature: Hints, undo and learning from a loss

  Scenario Outline: A hint gives the move and the reason: <why>
    Given Red and Blue share a screen
    When they play <moves>
    And someone asks for a hint
    Then the hint is <cell>, because it <why>

    Examples:
      | moves      | cell | why            |
      | 1, 4, 2, 5 | 3    | wins           |
      | 1, 5, 2    | 3    | blocks         |
      | 1, 2, 5, 9 | 4    | makes a fork   |
      | 2, 5, 4    | 1    | stops a fork   |
      | 1          | 5    | keeps the draw |

  Scenario: There are hints against the computer too
    Given Red is X against the hard computer
    When Red plays 1
    And Red plays 2
    And Red asks for a hint
    Then the hint is 7, because it blocks

  Scenario: Undo takes back one move between people
    Given Red and Blue share a screen
    When they play 5, 1
    And someone asks to undo
    Then it is Blue's turn
    And the board has 1 mark

  Scenario: Against the computer, undo takes back its reply too
    Given Red is X against the hard computer
    When Red plays 5
    And someone asks to undo
    Then the board has 0 marks
    And it is Red's turn

  Scenario: The computer's opening move cannot be undone
    Given Red is O against the easy computer
    When someone asks to undo
    Then Red is told that there is nothing to undo

  Scenario: After a loss, undo goes back to try the better move
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the computer wins
    When Red asks to undo
    Then it is Red's turn
    And the score counts 0 games
    When Red plays 7
    Then the board is:
      | X | X | O |
      | O | O | . |
      | X | . | . |

  Scenario: Trying again goes back to the move that lost
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Blue tries again
    Then the board is:
      | X | . | . |
      | . | . | . |
      | . | . | . |
    And it is Blue's turn
    And the score counts 0 games

  Scenario: Trying again works against the computer too
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the computer wins
    When Red tries again
    Then the board has 4 marks
    And it is Red's turn

  @typed
  Scenario: Without a loss there is nothing to try again
    Given Red and Blue share a screen
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And Red tries again
    Then Red is told that it is not allowed

  Scenario: Undo takes a draw off the score too
    Given Red and Blue share a screen
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And someone asks to undo
    Then the board has 8 marks
    And the score shows 0 draws

  @words
  Scenario: The loser is told which move lost
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the screen shows "your move on 4 lost the game. Playing 7 instead"

# What a tester may write, though the project's own scenarios do not.
@smoke @BUG-123 @offline
Feature: Ordinary Gherkin
  As a tester
  I want to write what I am used to
  Rules are simple here. Scenarios come below.
  Given that nobody reads this, it can say anything.
  Note: that goes for lines with a colon too.

  Background:
    Given Red is X and Blue is O

  Scenario: A move straight after a Given
    Examples of this are common.
    Given a board 3 wide and 3 high, with 3 in a row to win
    And Red plays 5
    Then it is Blue's turn
    But Blue plays 1

  Scenario: Stars for steps
    * the board is:
      | X | . | . |
      | . | . | . |
      | . | . | . |
    * Blue plays 5
    * the board is:
      | X |   |   |
      |   | O |   |
      |   |   |   |

  Scenario: Boards as doc strings
    Given the board is:
      """
      XX.
      OO.
      ...
      """
    When Red plays 3
    Then the board is:
      """text
      x | x | x
      --+---+--
      o | o | .
      --+---+--
      . | . | .
      """

  Scenario: A given board that is already won, above the rest of the set-up
    Given the board is:
      """
      X O O O .
      X . . . .
      X . . . .
      X . . . .
      """
    And a board 5 wide and 4 high, with 4 in a row to win
    Then Red wins

  Scenario: A given board has its own size
    Given the board is:
      """
      X.../..../..../...O
      """
    Then it is Red's turn

  Scenario: Names in quotes
    Given "Mary Ann" is X and 'Player 2' is O
    When "Mary Ann" plays 1
    Then it is "Player 2"'s turn
    When "Player 2" resigns
    Then "Mary Ann" has won 1 game

  Rule: A cell has several names

    Example: One move at a time
      When Red plays b2
      And Blue plays 1,3
      And Red plays (3, 1)
      Then the board is:
        | . | . | O |
        | . | X | . |
        | X | . | . |

    Scenario Outline: A list of moves
      When they play <moves>
      Then the winning line is a1, b1, c1

      Examples: Each of these is the same game
        | moves                          |
        | 1,4,2,5,3                      |
        # A comment between rows.
        | 1 4 2 5 3                      |
        | a1, A2, b1, b2 and c1          |
        | (1,1), (2, 1), (1,2), 5, (1,3) |
        | 1,1; 2,1; 1,2; 2,2; 1,3        |

  Rule: A scenario overrides its background

    Background:
      Given the board is:
        """
        X../.O./...
        """

    Example: Other players, and another board
      Given a new game
      And the board is:
        """
        ..X/.../...
        """
      Then it is O's turn
      And the board has 1 mark

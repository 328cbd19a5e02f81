@rules @stage-7
Feature: Larger boards
  A board can have another size, and ask for a longer line.

  Background:
    Given Red is X and Blue is O
    And a board 5 wide and 4 high, with 4 in a row to win

  Scenario: A board need not be square
    When they play 6, 20
    Then the board is:
      | . | . | . | . | . |
      | X | . | . | . | . |
      | . | . | . | . | . |
      | . | . | . | . | O |

  @typed
  Scenario: The cell after the last is off the board
    When someone types "21"
    Then Red is told that the move is off the board

  Scenario Outline: Four in a <case> win, far from the first cell
    When they play <moves>
    Then Red wins
    And the winning line is <cells>

    Examples:
      | case             | moves                    | cells          |
      | row              | 17, 1, 18, 6, 19, 11, 20 | 17, 18, 19, 20 |
      | column           | 20, 1, 15, 6, 10, 11, 5  | 5, 10, 15, 20  |
      | falling diagonal | 2, 1, 8, 6, 20, 11, 14   | 2, 8, 14, 20   |
      | rising diagonal  | 5, 1, 13, 6, 17, 11, 9   | 5, 9, 13, 17   |

  Scenario: A gap breaks a line, and filling it wins with every cell
    When they play 1, 11, 2, 12, 4, 19, 5, 20
    Then it is Red's turn
    When Red plays 3
    Then the winning line is 1, 2, 3, 4, 5

  Scenario Outline: A line does not wrap round <case>
    Given a board 7 wide and 6 high, with 4 in a row to win
    When they play <moves>
    Then it is Blue's turn

    Examples:
      | case                     | moves                     |
      | into the next row        | 6, 17, 7, 19, 8, 39, 9    |
      | from left to right       | 6, 17, 7, 19, 2, 39, 1    |
      | from top to bottom       | 29, 17, 36, 19, 8, 39, 1  |
      | along a falling diagonal | 6, 17, 14, 19, 22, 39, 30 |
      | along a rising diagonal  | 2, 17, 8, 19, 14, 39, 20  |

  Scenario: The line can be shorter than both sides
    Given a board 5 wide and 5 high, with 4 in a row to win
    When they play 10, 1, 14, 2, 18, 3, 22
    Then the winning line is 10, 14, 18, 22

  @local
  Scenario: A board can be taller than it is wide
    Given a board 3 wide and 5 high, with 3 in a row to win
    When they play 9, 1, 12, 2, 15
    Then the winning line is 9, 12, 15

  @local
  Scenario: A side can have two digits, and a cell three
    Given a board 12 wide and 10 high, with 3 in a row to win
    When they play 96, 1, 108, 2, 120
    Then the winning line is 96, 108, 120

  Scenario: It is a draw only when the whole board is full
    Given a board 4 wide and 4 high, with 4 in a row to win
    And the board is:
      | X | X | O | O |
      | O | O | X | X |
      | X | X | O | O |
      | O | . | X | X |
    When Blue plays 14
    Then the game is a draw

  Scenario: Every later game has the same board and line
    When they play 1, 6, 2, 7, 3, 8, 4
    And they play again
    And they play 1, 20, 2, 19, 3
    Then it is Red's turn
    When they play 18, 10, 17
    Then Red wins
    When they play again
    And they play 1, 20, 2, 19, 3
    Then it is Blue's turn

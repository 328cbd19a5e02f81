@rules @stage-3
Feature: Refusing a move
  A move that cannot be made changes nothing, and the same player is asked again.

  Background:
    Given Red is X and Blue is O

  Scenario: A taken cell costs no turn
    When Red plays 5
    And Blue plays 5
    Then Blue is told that the cell is taken
    And it is Blue's turn
    When Blue plays 9
    Then the board is:
      | . | . | . |
      | . | X | . |
      | . | . | O |

  Scenario: A player's own cell is taken too
    When they play 5, 1
    And Red plays 5
    Then Red is told that the cell is taken
    And it is Red's turn

  Scenario: X cannot take a cell of O's
    When they play 5, 1
    And Red plays 1
    Then Red is told that the cell is taken
    And it is Red's turn

  @typed
  Scenario Outline: There is no cell <number>
    When someone types "<number>"
    Then Red is told that the move is off the board
    And it is Red's turn

    Examples:
      | number |
      | 0      |
      | 10     |

  @typed
  Scenario: A player may be wrong twice running
    When Red plays 5
    And someone types "10"
    Then Blue is told that the move is off the board
    When Blue plays 5
    Then Blue is told that the cell is taken
    And it is Blue's turn

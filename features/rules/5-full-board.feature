@rules @stage-5
Feature: A full board
  A full board without a line is a draw.

  Background:
    Given Red is X and Blue is O

  Scenario: A full board without a line is a draw
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    Then the game is a draw
    And the score shows 1 draw

  Scenario: A win on the last cell is a win
    Given the board is:
      | X | O | X |
      | O | X | O |
      | O | X | . |
    When Red plays 9
    Then Red wins

  Scenario: One move can complete two lines
    Given the board is:
      | . | X | X |
      | X | O | O |
      | X | O | O |
    When Red plays 1
    Then the winning line is 1, 2, 3, 4, 7

  Scenario: A refused move does not help to fill the board
    When they play 1, 2, 3, 5
    And Red plays 5
    Then the move is rejected
    When they play 4, 6, 8, 7
    Then it is Red's turn

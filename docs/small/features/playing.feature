Feature: Playing a game

  Background:
    Given Red is X and Blue is O
    And X starts

  Scenario: Three in a row win
    When they play 1, 4, 2, 5, 3
    Then Red wins

  Scenario: A full board is a draw
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    Then it is a draw

  Scenario: A taken cell costs no turn
    When they play 5, 5
    Then they are told that the cell is taken
    And it is Blue's turn

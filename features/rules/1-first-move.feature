@rules @stage-1
Feature: The first move
  The game starts on an empty board, asks X for a move, and shows it.

  Scenario: The board starts empty, and X is asked first
    Given Red is X and Blue is O
    Then the board is empty
    And it is Red's turn

  Scenario: The players have the names that they gave
    Given "Mary Ann" is X and Bob is O
    Then "Mary Ann" holds X
    And Bob holds O

  Scenario: Cells count from 1, left to right, top row first
    Given Red is X and Blue is O
    When Red plays 2
    Then the board is:
      | . | X | . |
      | . | . | . |
      | . | . | . |
    And cell 2 holds X
    And cell 4 is empty

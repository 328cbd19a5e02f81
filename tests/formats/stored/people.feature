Feature: A match as it was played

  @typed
  Scenario: Red and Blue play 2 games
    Given Red is X and Blue is O
    When Red plays 5
    And Blue plays 5
    Then Blue is told that the cell is taken
    When someone types "huh"
    Then Blue is told that the line is unreadable
    When Blue plays 1
    And Blue asks to undo
    Then the board is:
      | . | . | . |
      | . | X | . |
      | . | . | . |
    And it is Blue's turn
    When they play 2, 1
    And Blue asks for a hint
    Then the hint is 9, because it blocks
    When they play 9, 4, 6
    And Red plays 7
    Then Red wins
    And the winning line is 1, 4, 7
    And the board is:
      | X | O | . |
      | X | X | O |
      | X | . | O |
    And Red has won 1 game

    When they play again
    Then Blue holds X
    When Blue plays 5
    And Red resigns
    Then Blue wins
    And the board is:
      | . | . | . |
      | . | X | . |
      | . | . | . |
    And Blue has won 1 game
    And Red has won 1 game
    And the score counts 2 games

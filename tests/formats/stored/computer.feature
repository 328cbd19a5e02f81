Feature: A match as it was played

  @typed
  Scenario: Computer (hard) beats Red
    Given Red is X against the hard computer
    And the seed is 1
    When Red plays 1
    Then the computer plays 5
    When Red plays 2
    Then the computer plays 3
    When Red asks for a hint
    Then the hint is 7, because it blocks
    When Red plays 9
    Then the computer plays 7
    And the computer wins
    And the winning line is 3, 5, 7
    And the board is:
      | X | X | O |
      | . | O | . |
      | O | . | X |
    And computer:hard has won 1 game

@words
Feature: Reviewing a match
  `tictactoe review` goes through a record, and finds the moves that lost.

  Background:
    Given Red is X and Blue is O

  Scenario: The move that lost is named, with a better one
    When they play 1, 4, 2, 5, 3
    And the match is reviewed
    Then the screen shows "Move 2, O on 4, lost the game."
    And the screen shows "Better was 5."

  Scenario: Every game is reviewed, even one that is not finished
    When they play 1, 4, 2, 5, 3
    And they play again
    And they play 5, 1
    And the match is reviewed
    Then the screen shows "Game 1: Red (X) against Blue (O)"
    And the screen shows "Game 2: Blue (X) against Red (O)"
    And the screen shows "The game is not finished."

  Scenario: A resumed game is reviewed from its first move
    When they play 1, 4, 2
    And the match is saved and resumed
    And they play 5, 3
    And the match is reviewed
    Then the screen shows "Move 2, O on 4, lost the game."

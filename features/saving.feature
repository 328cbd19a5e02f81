@local
Feature: Saving a match, and going on with it
  The players, the rules, the score and the moves come back from the record.

  Background:
    Given Red is X and Blue is O

  Scenario: A game goes on from where it was left, as often as it is left
    When they play 1, 4, 2
    And the match is saved and resumed
    Then it is Blue's turn
    And the game is not over
    When Blue plays 5
    And the match is saved and resumed
    And Red plays 3
    Then Red wins

  Scenario: The score and the swapped marks come back
    When they play 1, 4, 2, 5, 3
    And they play again
    And the match is saved and resumed
    Then Blue holds X
    And Red has won 1 game
    And the board is empty

  Scenario: The rules come back
    Given a board 5 wide and 4 high, with 3 in a row to win
    And O moves first
    When they play 18, 1, 19, 2
    And the match is saved and resumed
    And Blue plays 20
    Then Blue wins

  Scenario: The moves come back in their order
    When they play 9, 1, 5
    And the match is saved and resumed
    And Red asks to undo
    Then cell 5 is empty
    And cell 9 holds X

  Scenario: The computer comes back at its level
    Given Red is X against the hard computer
    When Red plays 1
    And the match is saved and resumed
    Then computer:hard holds O
    When Red plays 2
    Then the computer plays 3

  Scenario Outline: A game that ended in <case> stays over, and counts once
    When they play <moves>
    And <last step>
    And the match is saved and resumed
    Then the game is over
    And the score counts 1 game
    When they play again
    Then it is Blue's turn

    Examples:
      | case          | moves                  | last step   |
      | a win         | 1, 4, 2, 5             | Red plays 3 |
      | a draw        | 1, 2, 3, 5, 4, 6, 8, 7 | Red plays 9 |
      | a resignation | 1, 4                   | Red resigns |

  @typed
  Scenario: A match of two games ends after the second
    Given they agree to play 2 games
    When they play 1, 4, 2, 5, 3
    And the match is saved and resumed
    And they play 1, 4, 2, 5, 3
    Then the program has ended

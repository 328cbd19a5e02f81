@local
Feature: An agreed series
  With no step to seat them, the players are called X and O.

  Background:
    Given they agree to play 3 games

  Scenario: Nobody has won before the first result
    When X plays centre
    Then X has won 0 games

  Scenario: A result stays in sight until the players go on
    When they play top left, centre, top, bottom and top right
    Then X wins
    And the board has 5 marks
    When they play again
    Then the board is empty
    And X has won 1 game

  Scenario: A move goes on to the next game
    When they play 7, 1, 8, 2, 9
    And O plays bottom right
    Then cell 9 holds X
    And the board has 1 mark

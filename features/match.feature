Feature: Playing several games
  The players swap marks after each game, and the score follows the player.

  Background:
    Given Red is X and Blue is O

  Scenario: The other player starts the next game
    When they play 1, 4, 2, 5, 3
    And they play again
    Then Blue holds X
    And it is Blue's turn

  Scenario: The score runs across games
    When they play 1, 4, 2, 5, 3
    And they play again
    And they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And they play again
    And they play 1, 4, 2, 5, 3
    And they play again
    And they play 1, 4, 2, 5, 9, 6
    Then Red has won 3 games
    And Blue has won 0 games
    And the score shows 1 draw

  @typed
  Scenario: The players can stop after any game
    When they play 1, 4, 2, 5, 3
    Then the game offers another
    When someone types "No"
    Then the program has ended

  @typed
  Scenario: An agreed number of games is played without asking
    Given they agree to play 2 games
    When they play 1, 4, 2, 5, 3
    Then it is Blue's turn
    When they play 1, 4, 2, 5, 3
    Then the program has ended

@rules @stage-6
Feature: Playing several games
  The players swap marks after each game, and the score follows the player.

  Background:
    Given Red is X and Blue is O

  Scenario Outline: After <case>, the other player starts on an empty board
    When they play <moves>
    And they play again
    Then Blue holds X
    And it is Blue's turn
    And the board has 0 marks

    Examples:
      | case        | moves                     |
      | a win for X | 1, 4, 2, 5, 3             |
      | a win for O | 1, 4, 2, 5, 9, 6          |
      | a draw      | 1, 2, 3, 5, 4, 6, 8, 7, 9 |

  @local
  Scenario: If O starts the first game, O starts the next
    Given O moves first
    When they play 1, 4, 2, 5, 3
    And they play again
    Then Red holds O
    And it is Red's turn
    When they play 1, 4, 2, 5, 3
    And they play again
    Then Blue holds O
    And it is Blue's turn
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And they play again
    Then Red holds O
    And it is Red's turn

  Scenario: Every draw is counted, and a win between them changes nothing
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And they play again
    And they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    Then the score shows 2 draws
    When they play again
    And they play 1, 4, 2, 5, 9, 6
    And they play again
    And they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    Then the score shows 3 draws
    And Blue has won 1 game
    And Red has won 0 games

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
    And someone types "n"
    Then the program has ended

  @typed
  Scenario: The players can stop after a later game, and after a draw
    When they play 1, 4, 2, 5, 3
    And they play again
    And they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And someone types "n"
    Then the program has ended

  @typed
  Scenario: An agreed number of games is played without asking
    Given they agree to play 2 games
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And they play again
    Then it is Blue's turn
    When they play 1, 4, 2, 5, 3
    Then Blue has won 1 game
    And the program has ended

  @typed
  Scenario: One agreed game is the whole match
    Given they agree to play 1 game
    When they play 1, 4, 2, 5, 3
    Then the program has ended

  @typed
  Scenario: Every agreed game is played, even when one player cannot catch up
    Given they agree to play 3 games
    And O moves first
    When they play 1, 4, 2, 5, 3
    And they play 1, 4, 2, 5, 9, 6
    And they play 1, 4, 2, 5, 3
    Then Blue has won 3 games
    And the program has ended

  @typed
  Scenario: In a longer match, both players keep their wins
    Given they agree to play 4 games
    When they play 1, 4, 2, 5, 3
    And they play 1, 4, 2, 5, 3
    Then Red has won 1 game
    And Blue has won 1 game
    When they play 1, 4, 2, 5, 9, 6
    And they play 1, 4, 2, 5, 9, 6
    Then Red has won 2 games
    And Blue has won 2 games
    And the program has ended

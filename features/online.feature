@online
Feature: Playing online
  The server decides everything, and nothing that a player has seen is ever lost.

  Scenario: A friend joins by invitation
    Given Red has invited Blue
    Then Red holds X
    And Blue holds O

  Scenario: Nobody moves out of turn
    Given Red is X and Blue is O
    When Blue tries 5 out of turn
    Then Blue is told that it is not their turn
    And the board has 0 marks

  Scenario: A game survives a reload and a killed server
    Given Red is X and Blue is O
    When they play 1, 4
    And Blue reloads the page
    And Red plays 2
    And the server is killed and started again
    Then both players are connected
    And the board is:
      | X | X | . |
      | O | . | . |
      | . | . | . |
    When they play 5, 3
    Then Red wins

  Scenario: The score is the same after a reload in a later game
    Given Red is X and Blue is O
    When they play 1, 4, 2, 5, 3
    And they play again
    And Red reloads the page
    And Blue reloads the page
    Then Red has won 1 game
    And Blue has won 0 games

  Scenario: A player who drops out can come back
    Given Red is X and Blue is O
    When Blue loses the connection
    Then Red sees that the opponent has gone
    When Red plays 5
    And Blue comes back
    Then both players are connected
    And it is Blue's turn

  Scenario: After the grace time the player who stayed wins
    Given Red is X and Blue is O
    And the grace time is 1 second
    When Red loses the connection
    Then Blue wins
    When Red comes back
    Then Blue wins

  Scenario: A name is only ever text
    Given <img/src=x/onerror=alert(1)> is X and Blue is O
    Then <img/src=x/onerror=alert(1)> holds X

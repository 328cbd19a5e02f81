Feature: Scenarios that show less than they seem to
  Each one fails at the step that begins with "But".

  Background:
    Given Red is X and Blue is O

  Scenario: In the middle of a list
    But they play 1, 1, 4, 2, 5, 3
    Then Red wins

  Scenario: A check of the board is no check of the refusal
    When Red plays 5
    But Blue plays 5
    Then the board has 1 mark

  Scenario: A refused request, as the last step
    Given Red and Blue share a screen
    But Red asks to undo

  @typed
  Scenario: Only the latest of two is checked
    But someone types "10"
    And someone types "11"
    Then the move is rejected

  @words
  Scenario: Only the words that came with a refusal check it
    When they play 5, 5
    Then the screen shows "That cell is taken"
    But someone types "10"
    Then the screen shows "your move"

  Scenario: No check
    But they play 2, 8

  Scenario: Two seatings
    Given Red and Blue share a screen
    But Blue is X and Red is O
    Then Blue holds X

  Scenario: Two sizes
    Given a board 4 wide and 4 high, with 4 in a row to win
    But a board 3 wide and 3 high, with 3 in a row to win
    Then the board is empty

  Scenario: Playing on after the end
    When they play 7, 1, 8, 2, 9
    But Blue plays on to the end
    Then Red wins

  @online
  Scenario: Coming back without having left
    But Red comes back
    Then it is Red's turn

  @online
  Scenario: Leaving twice
    When Red loses the connection
    But Red loses the connection
    Then Blue sees that the opponent has gone

  @words
  Scenario: Words from before the last When
    When they play 7, 1, 8, 2, 9
    And they play again
    But the screen shows "Congratulations"

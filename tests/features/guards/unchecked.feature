Feature: Refusals that no step checks
  Each scenario passes, with one warning: for the step that begins with "But".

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

@online @page
Feature: The page

  Scenario: Play now starts at once, and a new board follows each game
    Given Red has pressed Play now
    Then Red holds O
    And it is Red's turn
    When Red plays on to the end
    Then the board has 0 marks
    And Red holds O
    And it is Red's turn
    And the score counts 1 game

  Scenario: A taken cell says so kindly
    Given Red has pressed Play now
    When Red plays 5
    And Red plays 5
    Then the screen shows "Oops, that one is taken."

  Scenario: Resigning takes a second press
    Given Red is X and Blue is O
    When Red presses the keys Down, Right, Tab, Enter
    Then Red sees the words "Give up this game?"
    When Red presses the keys Enter
    And they play 1, 4, 2, 5, 3
    Then Red wins

  Scenario: The keyboard is enough
    Given Red is X and Blue is O
    When Red presses the keys Up, Left, Left, Enter
    And Blue presses the keys Right, Enter
    Then the board is:
      | X | . | . |
      | . | . | O |
      | . | . | . |

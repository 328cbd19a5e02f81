@typed
Feature: Sitting down to play
  The game asks who is playing, and who takes which mark.

  Background:
    Given nobody has given a name

  Scenario: The first player chooses a mark, and X starts
    When someone types "Red"
    And someone types "Blue"
    Then the game asks for a mark
    When someone types "o"
    Then Red holds O
    And it is Blue's turn

  Scenario Outline: With no choice, a coin gives <player> the X
    Given the seed is <seed>
    When someone types "Red"
    And someone types "Blue"
    And someone types ""
    Then <player> holds X

    Examples:
      | seed | player |
      | 2    | Red    |
      | 1    | Blue   |

  Scenario: The first player must have a name
    When someone types ""
    Then the game asks for a name

  Scenario: A name cannot carry escape codes
    When someone types "\x1b[31mRed"
    Then someone is told that the name will not do
    And the game asks for a name

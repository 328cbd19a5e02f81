@rules @stage-4
Feature: Winning
  The first player with three in a straight line wins.

  Background:
    Given Red is X and Blue is O

  Scenario Outline: The <case> wins
    When they play <moves>
    Then <winner> wins
    And the winning line is <cells>

    Examples:
      | case             | moves            | winner | cells   |
      | top row          | 1, 4, 2, 5, 3    | Red    | 1, 2, 3 |
      | middle row       | 1, 4, 2, 6, 9, 5 | Blue   | 4, 5, 6 |
      | bottom row       | 9, 1, 8, 2, 7    | Red    | 7, 8, 9 |
      | left column      | 1, 2, 7, 3, 4    | Red    | 1, 4, 7 |
      | middle column    | 1, 2, 3, 5, 4, 8 | Blue   | 2, 5, 8 |
      | right column     | 9, 1, 6, 2, 3    | Red    | 3, 6, 9 |
      | falling diagonal | 2, 1, 3, 9, 4, 5 | Blue   | 1, 5, 9 |
      | rising diagonal  | 3, 1, 5, 2, 7    | Red    | 3, 5, 7 |

  Scenario Outline: <case> are no line
    When they play <moves>
    Then it is Blue's turn

    Examples:
      | case                          | moves         |
      | Three marks of both players   | 1, 2, 3       |
      | Cells 2, 3 and 4, on two rows | 2, 8, 3, 9, 4 |
      | Cells 1, 3 and 5, in a V      | 1, 8, 3, 9, 5 |

  @typed
  Scenario: After a win, nobody is asked for a move
    When they play 1, 4, 2, 5, 3
    Then Red has won 1 game
    And Blue has won 0 games
    And the game offers another

@online @page
Feature: Every link gets a true answer

  Scenario Outline: An inviter who opens their own link<how> is told so
    Given Red has sent Blue an invitation
    When Red opens the invitation link followed by "<tail>"
    Then Red sees the words "That link is your own invitation."
    When Blue joins
    Then it is Red's turn

    Examples:
      | how                | tail |
      |                    |      |
      | , with a full stop | .    |
      | , with a bracket   | )    |

  Scenario: A guest who opens the link after the game is still in the match
    Given Red has invited Blue
    When Red resigns
    And Blue opens the invitation link
    Then Blue sees the words "That link is for this match"
    And Blue wins

  Scenario: The link leads its guest back from a new tab
    Given Red has invited Blue
    When Red plays 5
    And Blue closes the tab
    And Blue opens the invitation link
    Then Blue sees the words "That link is for this match"
    And it is Blue's turn

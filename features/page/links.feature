@online @page
Feature: Every link gets a true answer

  Scenario Outline: An inviter who opens their own link<case> is told so
    Given Red has sent Blue an invitation
    When Red opens the invitation link followed by "<tail>"
    Then Red sees the words "That link is your own invitation."
    When Blue joins
    Then it is Red's turn

    Examples:
      | case               | tail |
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

  Scenario: An inviter's link in a new tab is not used up
    Given Red has sent Blue an invitation
    When Red closes the tab
    And Red opens the invitation link
    Then Red sees the words "That link is your own invitation."
    When Blue joins
    Then it is Red's turn

  Scenario: The link leads its inviter to the friend who is waiting
    Given Red has sent Blue an invitation
    When Blue joins
    And Red closes the tab
    And Red opens the invitation link
    Then Red sees the words "That link is for this match"
    And it is Red's turn

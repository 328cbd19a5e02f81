@online @page
Feature: The page works where classes are

  Scenario: A game can be played with cookies blocked
    Given Red has invited Blue
    And their browsers block cookies
    When they play 1, 4, 2, 5, 3
    Then Red wins

  Scenario: Copy link copies on plain http
    Given Red has sent Blue an invitation
    And the page is served over plain http
    When Red presses the button "Copy link"
    Then Red sees the words "Copied!"

@online @page
Feature: A match is not lost between games

  Scenario Outline: The score outlasts <what> after a result
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the computer wins
    When <step>
    Then Red sees the words "3 × 3, 3 in a row · You 0 · Computer 1 · Ties 0"
    When Red presses the button "Go on with your game"
    Then the score counts 1 game

    Examples:
      | what         | step                          |
      | the menu     | Red presses the button "Menu" |
      | a closed tab | Red closes the tab            |

  Scenario: An untouched board is not offered
    Given Red has pressed Play now
    When Red closes the tab
    Then Red sees the words "Against the computer"
    And Red does not see the words "Go on"

  Scenario: A match can be dismissed
    Given Red is X against the hard computer
    When Red plays 5
    And Red closes the tab
    Then Red sees the words "Go on"
    When Red presses the button "×"
    Then Red does not see the words "Go on"

  Scenario: A home screen that is already open offers to go on
    Given Red is X against the hard computer
    When Red opens the home screen in another tab
    And Red plays 5
    Then it is Red's turn
    When Red closes the tab
    And Red presses the button "Go on with your game"
    Then the board has 2 marks

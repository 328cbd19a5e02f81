@online @page
Feature: A match is not lost between games

  Scenario Outline: The score outlasts <case> after a result
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the computer wins
    When <step>
    Then Red sees the words "3 × 3, 3 in a row · You 0 · Computer 1 · Ties 0"
    When Red presses the button "Go on with your game"
    Then the score counts 1 game

    Examples:
      | case         | step                          |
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

  Scenario Outline: An offer of a rematch outlasts <case>
    Given Red is X and Blue is O
    When Red resigns
    And Red presses the button "Rematch"
    Then Red sees the words "Waiting for Blue to accept"
    When <step>
    Then Red sees the words "Waiting for Blue to accept"
    And Blue sees the words "Red wants a rematch!"

    Examples:
      | case     | step                          |
      | a reload | Red reloads the page          |
      | a drop   | Red's line drops for a moment |

  Scenario: No way back is promised from an untouched board
    Given Red has pressed Play now
    When Red presses the button "Menu"
    Then Red sees the words "Leave this game?"
    And Red does not see the words "from the menu"

  Scenario: A match that cannot be fetched leaves the player at the menu
    Given Red is X against the hard computer
    When Red plays 5
    Then it is Red's turn
    When Red goes offline
    And Red presses the button "Menu"
    And Red presses the button "Yes, leave"
    And Red presses the button "Go on with your game"
    Then Red sees the words "The server could not be reached."
    And Red sees the words "Go on with your game"

  Scenario: Leaving from a copy of the tab leaves in both
    Given Red is X and Blue is O
    And the grace time is 6 seconds
    When Red duplicates the tab
    And Red presses the button "Menu"
    And Red presses the button "Yes, leave"
    Then Red sees the words "left during a game"
    And Blue sees the words "Red was away too long."

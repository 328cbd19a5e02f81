@online @page
Feature: The home screen, and the ways back to it

  Scenario: A way to play shows its options once it is chosen
    Given Red and Blue share a screen
    When Red presses the button "Menu"
    And Red presses the button "Yes, leave"
    Then Red sees the words "Play now"
    And Red does not see the words "Board"
    When Red presses the button "Against a person"
    Then Red sees the words "Board"
    And Red sees the words "Find an opponent"
    And Red does not see the words "Level"

  Scenario: Back asks before it leaves a game in play, each time
    Given Red and Blue share a screen
    When Red goes back in the browser
    Then Red sees the words "Leave this game?"
    When Red presses the button "Play on"
    And Red goes back in the browser
    And Red presses the button "Yes, leave"
    Then Red sees the words "Play now"

  Scenario: Back leads home from a finished game
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    Then Red wins
    When Red goes back in the browser
    Then Red sees the words "Go on with"

  Scenario: A second Enter on leaving, or on dismissing, starts no game
    Given Red and Blue share a screen
    When Red plays 5
    Then the board has 1 mark
    When Red presses the button "Menu"
    And Red presses Enter twice on the button "Yes, leave"
    And Red presses Enter twice on the button "×"
    And Red presses the button "Two people"
    And Red presses the button "Play together"
    Then Red sees the words "Red’s turn"

  Scenario: By keyboard, Undo goes on working after it has reopened a game
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Red presses the keys Tab, Tab, Enter
    Then the board has 4 marks
    When Red presses the keys Enter
    Then the board has 3 marks

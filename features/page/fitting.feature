@online @page
Feature: The page fits any screen
  In every state that a scenario passes through, the driver checks that no control or sentence
  is off the screen, cut short or under another. These go through each mode on each screen.

  Scenario Outline: Every mode fits <width> by <height> with the text at <text>%
    Given Red is X against the hard computer
    And the theme is dino
    And they play on screens of <width> by <height>, with the text at <text>%
    When they play 1, 1
    Then Red sees "that one is taken" without scrolling
    When Red presses the button "Resign"
    Then Red sees "Give up this game?" without scrolling
    When Red presses the button "Play on"
    And they play 2, 4
    Then Red sees "won this time" without scrolling
    When Red presses the button "Review"
    Then Red sees the words "Move 5 of 6"
    When Red presses the button "Done"
    And Red goes offline
    Then Red sees "Reconnecting" without scrolling
    When Red comes back
    And Red presses the button "Menu"
    And Red presses the button "Two people"
    And Red fills in "X is" with "computer:hard"
    And Red presses the button "Play together"
    Then Red sees "That name will not do." without scrolling
    When Red presses the button "Against a person"
    And Red fills in "Your name" with "Red"
    And Red presses the button "Invite a friend"
    Then Red sees "Waiting for your friend" without scrolling

    Examples:
      | width | height | text |
      | 640   | 360    | 150  |
      | 568   | 320    | 100  |
      | 568   | 320    | 200  |
      | 320   | 568    | 200  |
      | 1280  | 720    | 100  |

  Scenario Outline: Sideways on <width> by <height>, the reason for a loss is in sight, and so is each step of its review
    Given Red is X against the hard computer
    And they play on screens of <width> by <height>, with the text at 150%
    When they play 1, 2, 4
    Then Red sees "lost the game" without scrolling
    When Red presses the button "Review"
    Then Red sees the words "Move 5 of 6"
    When Red presses the button "Back"
    Then Red sees "Computer played" without scrolling
    And Red sees "Back" without scrolling
    And Red sees "Forward" without scrolling

    Examples:
      | width | height |
      | 640   | 360    |
      | 568   | 320    |

  Scenario Outline: On <width> by <height>, a lost connection hides neither of two long names
    Given Wolfeschlegelsteinhausen has invited Featherstonehaugh
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on screens of <width> by <height>, with the text at <text>%
    When Featherstonehaugh goes offline
    Then Featherstonehaugh sees "Reconnecting" without scrolling
    And Featherstonehaugh sees "Wolfeschlegelsteinhausen" without scrolling
    And Featherstonehaugh sees "Featherstonehaugh" without scrolling

    Examples:
      | width | height | text |
      | 640   | 360    | 150  |
      | 320   | 568    | 100  |

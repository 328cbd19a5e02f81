@online @page
Feature: A child can learn from a loss

  Scenario: A win that was missed is called a win
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 7, 6
    Then the screen shows "Playing row 1, column 3 instead would have won."

  Scenario: A loss on a large board is explained too
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    When they play a1, a15, b1, c15, c1, e15, d1, g15, e1
    Then the screen shows "row 1, column 5"
    And Blue does not see the words "Good game!"

  Scenario: A review names cells by row and column
    Given Red is X against the hard computer
    When they play 1, 2, 4
    And Red presses the button "Review"
    Then the screen shows "Better: row 3, column 1."

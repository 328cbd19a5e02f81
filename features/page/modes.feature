@online @page
Feature: The page has one mode at a time
  A refusal, a picked cell, a question and a review never hide each other, or outlive their cause.

  Scenario: A tap on a finished board wipes neither the explanation nor the review
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then the computer wins
    When Red taps 9
    Then Red sees the words "Your move on row 2, column 1 lost the game."
    When Red presses the button "Review"
    Then Red sees the words "You played row 2, column 1."
    And Red does not see the words "This game is over"

  Scenario: A tap does not wipe a resignation
    Given Red is X and Blue is O
    When Red resigns
    And Blue taps 5
    Then Blue sees the words "Red resigned."

  Scenario: A question takes the place of a refusal, and Escape closes it
    Given Red is X against the hard computer
    When they play 1, 1
    Then Red is told that the cell is taken
    When Red presses the button "Resign"
    And Red taps 1
    Then Red sees the words "Give up this game?"
    And Red does not see the words "that one is taken"
    When Red presses the keys Escape
    Then Red sees the words "Get 3 in a row."
    And Red does not see the words "Yes, resign"

  Scenario: A picked cell leaves a hint in place
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on phones
    When Red asks for a hint
    And Red taps a1
    Then Red sees the words "Tap it again to play there. Try row"

  Scenario: A reload stays in the review
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Red presses the button "Review"
    And Red presses the button "Forward"
    Then Red sees the words "Move 3 of 5"
    When Red reloads the page
    Then Red sees the words "Move 3 of 5"

  Scenario: An offer of a rematch is shown during a review
    Given Red is X and Blue is O
    When they play 1, 4, 2, 5, 3
    And Blue presses the button "Review"
    And Red presses the button "Rematch"
    Then Blue sees the words "Red wants a rematch! Press Done."

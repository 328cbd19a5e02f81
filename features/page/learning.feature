@online @page
Feature: A child can learn from a loss

  Scenario: A child loses to the dinosaur, reads why, wins, and comes back to the right tally
    Given Red has pressed Play now
    And they play on phones
    When they play 2, 3, 7, 6
    Then the computer wins
    When Red reads for 5 seconds
    Then Red sees "Playing row 2, column 2 instead would have won." without scrolling
    And Red sees "I won!" without scrolling
    When Red presses the button "Try again"
    And Red plays 5
    Then Red has won 1 game
    And Red has heard "YOU WON!!! A new board is coming…" 1 time
    And the board has 0 marks
    When Red presses the button "Menu"
    And Red presses the button "Yes, leave"
    Then Red sees the words "You 1 · Dino 0 · Ties 0"
    When Red presses the button "Go on with your game against Dino"
    Then Red has won 1 game
    And the score counts 1 game

  Scenario: A win that was missed is called a win
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 7, 6
    Then the screen shows "Playing row 1, column 3 instead would have won."

  Scenario: A loss on a large board is explained at once
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    When they play a1, a15, b1, c15, c1, e15, d1, g15, e1
    Then Blue has heard "did not block the line on row 1, column 5. Press Review" 1 time
    And Blue has heard "Good game!" 0 times

  Scenario: Try again names the move that it takes back
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    When they play a1, a15, b1, c15, c1, e15, d1, g15, e1
    And Blue presses the button "Try again"
    Then Blue sees the words "Try another."

  Scenario: A winner who sits elsewhere is not told the loser's mistake
    Given Red is X and Blue is O
    When they play 1, 4, 2, 5, 3
    Then Blue sees the words "lost the game"
    And Red sees the words "Good game!"

  Scenario: A review names cells by row and column
    Given Red is X against the hard computer
    When they play 1, 2, 4
    And Red presses the button "Review"
    Then the screen shows "Better: row 3, column 1."

@online @page
Feature: A screen reader hears what happened

  Scenario: The mark, an undo and a restart are each called what they are
    Given Red is X against the hard computer
    Then Red has heard "You are X. Your turn." 1 time
    When they play 1, 2
    Then it is Red's turn
    When Red asks to undo
    Then Red has heard "Taken back to 2 marks" 1 time
    And Red has heard "O on row 2, column 2" 1 time
    When Red restarts the game
    Then Red has heard "The game has restarted." 1 time

  Scenario: The tally and the summary of a review are read out
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    Then Red has heard "Score: Red 1, Blue 0, Ties 0." 1 time
    When Red presses the button "Review"
    Then Red has heard "Red won. Move 2 is the one to look at." 1 time

  Scenario: A loss is announced once, with its move, its explanation and the score
    Given Red is X against the hard computer
    When they play 1, 2, 4
    Then Red has heard "O on row 3, column 1. Computer won this time. Your move on row 2, column 1 lost the game." 1 time
    And Red has heard "won this time" 1 time

  Scenario: No turn is announced between a resignation and its result
    Given Red is X against the hard computer
    When Red resigns
    Then Red has heard "You resigned." 1 time
    And Red has heard "Your turn" 1 time

  Scenario: The same refusal is read out again
    Given Red is X and Blue is O
    When Blue taps 5
    And Blue taps 1
    Then Blue has heard "Not yet." 2 times

  Scenario: A picked cell is named
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on phones
    When Red taps h8
    Then Red has heard "You picked row 8, column 8." 1 time

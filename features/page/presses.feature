@online @page
Feature: A press does only what the player saw

  Scenario: A tap out of turn does not count as the first of two
    Given Red is X and Blue is O
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on phones
    When Blue taps o8
    Then Blue is told that it is not their turn
    When Red plays a1
    And Blue taps o8
    Then Blue sees the words "You picked row 8, column 15."
    And the board has 1 mark

  Scenario: A double click on leaving starts nothing else
    Given Red is X and Blue is O
    When Red presses the button "Menu"
    And Red double-clicks the button "Yes, leave"
    Then Blue sees that the opponent has gone
    When Red presses the button "Go on with your game against Blue"
    Then both players are connected

  Scenario: Each quick press of Undo takes back a move
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5
    And Red double-clicks the button "Undo"
    Then the board has 2 marks

  Scenario: Forward stays under the pointer
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Red presses the button "Review"
    And Red double-clicks the button "Forward"
    Then Red sees the words "Move 4 of 5"

  Scenario: On a phone, a game from the foot of the menu opens with the turn in sight
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on phones
    Then Red sees "’s turn" without scrolling

  Scenario: On a phone, the dinosaur is in sight, also beside an explanation
    Given Red is X against the hard computer
    And the theme is dino
    And they play on phones
    Then Red sees "I am Dino" without scrolling
    When they play 1, 2, 4
    Then Red sees "lost the game" without scrolling
    And Red sees "I won!" without scrolling

  Scenario: On a phone, the clock is in sight above the largest board
    Given Red is X and Blue is O
    And a board 15 wide and 15 high, with 5 in a row to win
    And they play on phones
    Then Red sees "to move." without scrolling

  Scenario: On a large board, Hint says that it is thinking, and stays when it is pressed again
    Given Red and Blue share a screen
    And a board 15 wide and 15 high, with 5 in a row to win
    When Red asks for a hint
    Then Red sees the words "Try row"
    When Red asks for a hint
    Then Red has heard "Try row" 2 times
    And Red has heard "Thinking of a hint" 1 time

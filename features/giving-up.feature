Feature: Resigning and restarting
  Resigning gives the game to the other player. Restarting clears the board, and counts for nothing.

  Scenario: Resigning gives the game away
    Given Red is X and Blue is O
    When Red resigns
    Then Blue wins
    And Blue has won 1 game

  Scenario: A player can resign to the computer
    Given Red is X against the easy computer
    When Red plays 5
    And Red resigns
    Then the computer wins

  Scenario: A resignation cannot be undone
    Given Red and Blue share a screen
    When they play 5, 1
    And Red resigns
    And Red asks to undo
    Then Red is told that the game is over
    And Blue wins

  @local
  Scenario: It is too late to resign after the end
    Given Red and Blue share a screen
    When they play 1, 2, 3, 5, 4, 6, 8, 7, 9
    And Red resigns
    Then Red is told that the game is over
    And the game is a draw

  Scenario: Restarting keeps the marks and the score
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And they play again
    And they play 5, 1, 9
    And Red restarts the game
    Then the board has 0 marks
    And Blue holds X
    And it is Blue's turn
    And Red has won 1 game
    And the score counts 1 game

  Scenario: The computer opens a restarted game again
    Given Red is O against the medium computer
    When Red plays whichever is free of 2, 4
    And Red restarts the game
    Then the board has 1 mark
    And it is Red's turn

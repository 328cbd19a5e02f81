Feature: Wrong on purpose
  The last step of each scenario is false, and must fail on every driver.

  Background:
    Given Red is X and Blue is O

  Scenario Outline: In mid-game
    When they play 5, 1
    Then <check>

    Examples:
      | check                              |
      | Blue holds X                       |
      | it is Blue's turn                  |
      | the board has 1 mark               |
      | Red is told that the cell is taken |
      | the move is rejected               |
      | the game is over                   |
      | the board is empty                 |
      | cell 5 is empty                    |
      | cell 1 holds X                     |
      | the computer plays 1               |

    @typed
    Examples:
      | check                          |
      | the game asks for a name       |
      | the game offers another        |
      | the program has ended          |
      | the game explains what to type |

    @words
    Examples:
      | check                              |
      | the screen shows "Congratulations" |

    @online
    Examples:
      | check                               |
      | Red sees that the opponent has gone |
      | Red is waiting for an opponent      |

    @page
    Examples:
      | check                                  |
      | Red sees the words "YOU WON"           |
      | the screen shows "Congratulations"     |
      | Red does not see the words "Ties 0"    |
      | Red sees "YOU WON" without scrolling   |
      | Red has heard "Taken back" 1 time      |

  Scenario Outline: After a win
    When they play 1, 4, 2, 5, 3
    Then <check>

    Examples:
      | check                       |
      | Blue wins                   |
      | the computer wins           |
      | the game is a draw          |
      | the game is not over        |
      | it is Blue's turn           |
      | the winning line is 1, 2, 4 |
      | Blue has won 1 game         |
      | the score shows 1 draw      |
      | the score counts 2 games    |

  Scenario: A board with its marks swapped
    When they play 5, 1
    Then the board is:
      | X | . | . |
      | . | O | . |
      | . | . | . |

  Scenario: A hint for another reason
    Given Red and Blue share a screen
    When they play 1, 5, 2
    And someone asks for a hint
    Then the hint is 3, because it wins

  Scenario: A hint that is out of date
    Given Red and Blue share a screen
    When they play 1, 5, 2
    And someone asks for a hint
    And Blue plays 3
    Then the hint is 3, because it blocks

  @typed
  Scenario: A refusal that is out of date
    When someone types "10"
    And someone types "help"
    Then Red is told that the move is off the board

  Scenario: A win that has been taken back
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    And Blue asks to undo
    Then Red wins

  Scenario: A turn that a resignation has just ended
    When Red resigns
    Then it is Red's turn

  Scenario: A board that the computer is about to change
    Given Red is X against the easy computer
    When Red plays 5
    Then the board has 1 mark

  @online
  Scenario: An opponent who has just left
    When Blue loses the connection
    Then both players are connected

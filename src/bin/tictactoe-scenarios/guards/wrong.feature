Feature: Wrong on purpose
  Each scenario has one wrong step, and must fail for it on every driver. It is the step that
  begins with "But", or else the last. Its first blank is the wrong one, unless a tag names another.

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
      | check                              |
      | the screen shows "Congratulations" |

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

  @second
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

  Scenario: A refusal that was another player's
    When Red plays 5
    And Blue plays 5
    Then Red is told that the cell is taken

  Scenario: A refusal of the other player's request
    Given Red and Blue share a screen
    When Blue asks to undo
    Then Red is told that there is nothing to undo

  @typed
  Scenario: A refusal of the other player's line
    When someone types "10"
    Then Blue is told that the move is off the board

  @second
  Scenario: A refusal for another reason
    When they play 5, 5
    Then Blue is told that the game is over

  Scenario: A refusal that a move has followed
    When they play 5, 5, 1
    Then the move is rejected

  Scenario: A refusal that a hint has followed
    Given Red and Blue share a screen
    When they play 5, 5
    And Blue asks for a hint
    Then Blue is told that the cell is taken

  @typed
  Scenario: A refusal that the end of the program has followed
    When someone types "10"
    And someone types "quit"
    Then the move is rejected

  Scenario: A hint for another cell
    Given Red and Blue share a screen
    When they play 1, 5, 2
    And someone asks for a hint
    Then the hint is 4, because it blocks

  Scenario: A move of the computer's that is not its last
    Given Red is X against the hard computer
    When they play 1, 2
    Then the computer plays 5

  Scenario Outline: A wrong value after a right one
    When Red plays 5
    And Blue resigns
    Then <check>

    @second
    Examples:
      | check               |
      | Red holds O         |
      | cell 5 holds O      |
      | Red has won 2 games |

    @page @second
    Examples:
      | check                               |
      | Red sees the words "a tie"          |
      | Red does not see the words "Ties 0" |
      | Red sees "a tie" without scrolling  |
      | Red has heard "Taken back" 1 time   |

    @page @third
    Examples:
      | check                             |
      | Red has heard "You are X" 7 times |

  Scenario Outline: A name that nobody has
    But <step>

    Examples:
      | step                                  |
      | Green plays 5                         |
      | Green plays whichever is free of 1, 2 |
      | Green plays on to the end             |
      | Green asks for a hint                 |
      | Green asks to undo                    |
      | Green tries again                     |
      | Green restarts the game               |
      | Green resigns                         |

    @online
    Examples:
      | step                                               |
      | Green tries 5 out of turn                          |
      | Green claims the win when the time is up           |
      | Green loses the connection                         |
      | Green comes back                                   |
      | Green reloads the page                             |
      | Green's line drops for a moment                    |
      | Green's line drops, and the server does not notice |

    @page
    Examples:
      | step                                            |
      | Green loses the signal                          |
      | Green presses the keys Enter                    |
      | Green presses the button "Menu"                 |
      | Green double-clicks the button "Menu"           |
      | Green presses Enter twice on the button "Menu"  |
      | Green fills in "X is" with "Ann"                |
      | Green goes back in the browser                  |
      | Green reads for 1 second                        |
      | Green taps 5                                    |
      | Green opens the invitation link                 |
      | Green opens the invitation link followed by "." |
      | Green opens the home screen in another tab      |
      | Green goes offline                              |
      | Green duplicates the tab                        |
      | Green closes the tab                            |
      | Green sees the words "Ties 0"                   |
      | Green does not see the words "YOU WON"          |
      | Green sees "Ties 0" without scrolling           |
      | Green has heard "Taken back" 0 times            |
      | Green's tab freezes                             |

  @typed
  Scenario: A name that nobody has typed
    Given nobody has given a name
    When someone types "Red"
    And someone types "Blue"
    And someone types "X"
    But Green asks for a hint

  Scenario Outline: A value that cannot be
    But <step>
    Then the game is not over

    Examples:
      | step                                               |
      | they play 10                                       |
      | a board 20 wide and 3 high, with 3 in a row to win |
      | computer:best is X and Blue is O                   |

    @second
    Examples:
      | step                                               |
      | Red plays 10                                       |
      | Red plays whichever is free of 10                  |
      | a board 3 wide and 20 high, with 3 in a row to win |

    @third
    Examples:
      | step                                              |
      | a board 3 wide and 3 high, with 7 in a row to win |
      | Red is X against the best computer                |

    @online
    Examples:
      | step                              |
      | the grace time is -1 seconds      |
      | the time for a move is -1 seconds |

    @online @second
    Examples:
      | step                      |
      | Blue tries 10 out of turn |

    @page @second
    Examples:
      | step                     |
      | Red reads for -1 seconds |
      | Red taps 10              |

  Scenario: A board that no game reaches
    But the board is:
      | X | X | . |
      | . | . | . |
      | . | . | . |
    Then the game is not over

  Scenario Outline: The player who is not to move
    Given Red and Blue share a screen
    But <step>

    @local
    Examples:
      | step                 |
      | Blue plays 5         |
      | Blue asks for a hint |
      | Blue resigns         |

  Scenario: The winner, for the loser
    Given Red and Blue share a screen
    When they play 1, 4, 2, 5, 3
    But Red tries again

  @online
  Scenario: The player who stayed, for the one who left
    When Blue loses the connection
    But Red comes back

  @online
  Scenario: The player whose time is running, for the one who waits
    But Red claims the win when the time is up

  Scenario Outline: The host, for the guest
    Given Red has sent Blue an invitation
    But <step>

    @online
    Examples:
      | step                             |
      | Red joins                        |
      | Red joins, and the reply is lost |

  Scenario Outline: Another set-up
    But <set-up>
    Then <check>

    Examples:
      | set-up                               | check       |
      | Green is X and Blue is O             | Red holds X |
      | Green and Blue share a screen        | Red holds X |
      | Green is X against the easy computer | Red holds X |

    @second
    Examples:
      | set-up                             | check        |
      | Red is X and Green is O            | Blue holds O |
      | Red and Green share a screen       | Blue holds O |
      | Red is O against the easy computer | Red holds X  |

    @local
    Examples:
      | set-up        | check            |
      | O moves first | it is Red's turn |

    @online
    Examples:
      | set-up                                  | check       |
      | Green has invited Blue                  | Red holds X |
      | Green has sent Blue an invitation       | Red holds X |
      | Green is searching, and Blue is not yet | Red holds X |

    @online @second
    Examples:
      | set-up                                 | check        |
      | Red has invited Green                  | Blue holds O |
      | Red has sent Green an invitation       | Blue holds O |
      | Red is searching, and Green is not yet | Blue holds O |

    @page
    Examples:
      | set-up                     | check       |
      | Green has pressed Play now | Red holds O |

  @typed
  Scenario: Another number of games
    But they agree to play 2 games
    When they play 1, 4, 2, 5, 3
    Then the program has ended

  @typed
  Scenario: Another seed
    Given nobody has given a name
    But the seed is 1
    When someone types "Red"
    And someone types "Blue"
    And someone types ""
    Then Red holds X

  Scenario Outline: Another line, key or button
    But <step>
    Then <check>

    @typed
    Examples:
      | step                                  | check                                 |
      | someone types "1"                     | cell 5 holds X                        |
      | someone types a line of 50 characters | Red is told that the line is too long |

    @page @second
    Examples:
      | step                                  | check                                   |
      | Red presses the keys Up, Enter        | cell 5 holds X                          |
      | Red presses the button "Menu"         | Red sees the words "Give up this game?" |
      | Red double-clicks the button "Resign" | Red sees the words "Leave this game?"   |

  @page @second
  Scenario Outline: Something that the page does not have
    When Red plays 5
    But <step>
    Then the game is not over

    Examples:
      | step                                         |
      | Red presses Enter twice on the button "Fly"  |
      | Red fills in "Favourite dinosaur" with "Rex" |

  @page @third
  Scenario: A name that will do
    Given Red is X against the hard computer
    When Red presses the button "Menu"
    And Red presses the button "Yes, leave"
    And Red presses the button "Two people"
    But Red fills in "X is" with "Ann"
    And Red presses the button "Play together"
    Then Red sees the words "That name will not do."

  @page
  Scenario Outline: A screen that cannot be
    But they play on screens of <screen>
    Then the game is not over

    Examples:
      | screen                          |
      | 0 by 360, with the text at 100% |

    @second
    Examples:
      | screen                          |
      | 640 by 0, with the text at 100% |

    @third
    Examples:
      | screen                          |
      | 640 by 360, with the text at 0% |

  @page @second
  Scenario: Another link
    Given Red has sent Blue an invitation
    But Red opens the invitation link followed by "x"
    Then Red sees the words "That link is your own invitation."

  @online
  Scenario: The moment before the opponent arrives is no wait
    Then Red is waiting for an opponent

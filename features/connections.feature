@online
Feature: A player is more than a connection
  Phones sleep, tabs close and servers restart. None of that loses an invitation or a game.

  Scenario Outline: An invitation still works after <case>
    Given Red has sent Blue an invitation
    When <step>
    Then Red is waiting for an opponent
    When Blue joins
    Then Red holds X
    And it is Red's turn

    Examples:
      | case         | step                                   |
      | a reload     | Red reloads the page                   |
      | a lost line  | Red's line drops for a moment          |
      | a new server | the server is killed and started again |

  Scenario: A friend can join while the inviter is away
    Given Red has sent Blue an invitation
    When Red loses the connection
    And the server is killed and started again
    And Blue joins
    Then Blue sees that the opponent has gone
    When Red comes back
    And they play 1, 4, 2, 5, 3
    Then Red wins

  Scenario: Someone who searches is never paired with themselves
    Given Red is searching, and Blue is not yet
    When Red's line drops, and the server does not notice
    Then Red is waiting for an opponent
    When Blue joins
    Then Blue holds O

  Scenario: A lost reply does not lose the invitation
    Given Red has sent Blue an invitation
    When Blue joins, and the reply is lost
    And they play 1, 4, 2, 5, 3
    Then Red wins

  Scenario: An opponent who never moves can be beaten on time
    Given Red is X and Blue is O
    And the time for a move is 1 second
    When Blue claims the win when the time is up
    Then Blue wins

  @page
  Scenario: The time for a move is in sight
    Given Red is X and Blue is O
    Then Blue sees the words "Red has 1:"

  @page
  Scenario Outline: In mid-game, <case> invitation link leads back to the game
    Given Red has invited Blue
    When Red plays 5
    And <player> opens the invitation link
    And Blue plays 1
    Then both players are connected
    And the board has 2 marks

    Examples:
      | case      | player |
      | one's own | Red    |
      | a used    | Blue   |

  @page
  Scenario: The first tab takes its game back when the copy is closed
    Given Red is X and Blue is O
    When Red duplicates the tab
    And Red plays 5
    And Red closes the tab
    And Blue plays 1
    Then it is Red's turn

  @page
  Scenario: A duplicated tab does not become the opponent
    Given Red is searching, and Blue is not yet
    When Red duplicates the tab
    Then Red is waiting for an opponent
    When Blue joins
    Then Blue holds O

  @page
  Scenario: A game outlasts its tab
    Given Red is X and Blue is O
    When Red plays 5
    And Red closes the tab
    And Red presses the button "Go on with your game against Blue"
    Then both players are connected
    And the board has 1 mark

  @page
  Scenario: Menu asks first, and then offers to go on
    Given Red is X against the hard computer
    When Red plays 5
    And Red presses the button "Menu"
    Then Red sees the words "Leave this game?"
    When Red presses the button "Yes, leave"
    And Red presses the button "Go on with your game"
    Then the board has 2 marks

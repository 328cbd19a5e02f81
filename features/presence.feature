@online
Feature: Nobody loses a game that they never saw
  An open socket does not show that a person is there, nor that a message has arrived.

  Scenario: A friend who finds the inviter away can leave without a loss
    Given Red has sent Blue an invitation
    And the grace time is 1 second
    When Red loses the connection
    And Blue joins
    And Blue loses the connection
    And Red comes back
    And the time allowed goes by
    Then it is Red's turn
    When Blue comes back
    And they play 1, 4, 2, 5, 3
    Then Red wins
    And the score counts 1 game

  @page
  Scenario: An inviter who has lost the signal comes back to a game
    Given Red has sent Blue an invitation
    And the grace time is 1 second
    When Red loses the signal
    And Blue joins
    And the server notices the silence
    And the time allowed goes by
    Then Blue sees the words "The game will start when they come back. You can leave without losing."
    When Red comes back
    And they play 1, 4, 2, 5, 3
    Then Red wins

  @page
  Scenario: An inviter's time starts when their frozen tab wakes
    Given Red has sent Blue an invitation
    And the time for a move is 1 second
    When Red's tab freezes
    And Blue joins
    And the time allowed goes by
    Then Blue sees the words "not here yet"
    When Red comes back
    Then Blue sees the words "Red is out of time."

  @page
  Scenario Outline: <case> outlasts a copy of its tab
    Given <start>
    When Red duplicates the tab
    Then Red is waiting for an opponent
    When Red closes the tab
    Then Red is waiting for an opponent
    When Blue joins
    And Red plays 5
    Then it is Blue's turn

    Examples:
      | case          | start                                 |
      | An invitation | Red has sent Blue an invitation       |
      | A search      | Red is searching, and Blue is not yet |

  @page
  Scenario Outline: An invitation that is cancelled <case> is withdrawn once the line is back
    Given Red has sent Blue an invitation
    When Red <mishap>
    And Red presses the button "Cancel"
    Then Red sees the words "The link works until the server has heard of this"
    When Red comes back
    Then Red sees the words "Your invitation is withdrawn."
    When Blue opens the invitation link
    Then Blue sees the words "has been used or withdrawn"

    Examples:
      | case           | mishap           |
      | while offline  | goes offline     |
      | on a dead line | loses the signal |

  @page
  Scenario: A move on a dead line is shown as pending, and then as not sent
    Given Red is X and Blue is O
    When Red loses the signal
    And Red taps 5
    Then Red sees the words "Sending…"
    When Red comes back
    Then Red sees the words "your last move or press was not sent"
    And the board has 0 marks
    When Red plays 5
    Then it is Blue's turn

  @page
  Scenario: A game that has marks is not said to be about to start
    Given Red has sent Blue an invitation
    When Red loses the connection
    And Blue joins
    And Blue loses the connection
    And Red comes back
    And Red plays 5
    Then Red sees the words "Blue is away. The game will wait for them."

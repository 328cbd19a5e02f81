Feature: Resigning

  Background:
    Given Red is X and Blue is O
    And X starts

  Scenario: Whoever resigns loses
    When they play 5
    And the player to move resigns
    Then Red wins

  Scenario: A player may resign before the first move
    When the player to move resigns
    Then Blue wins

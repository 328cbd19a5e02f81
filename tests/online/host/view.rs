//! A screen is told which buttons to show, and works out none of them.

use tictactoe::boundaries::Intent::{self, Hint, NextGame, Resign, Restart, Undo};
use tictactoe::entities::{Mark, Rotation};
use tictactoe::online::Visitor;
use tictactoe::online::host::Message::Move;

use super::club::*;

fn offered_to(visitor: Visitor, club: &Club) -> Vec<Intent> {
    let view = club.view(visitor);
    let mut intents = vec![Hint, Undo, Restart, Resign, NextGame];
    intents.retain(|intent| view.offers(intent).is_ok());
    intents
}

#[test]
fn help_is_offered_only_to_those_at_one_screen() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.send(x, Move(5));
    assert_eq!(offered_to(o, &club), [Resign]);
    let both = club.visitor(screen, together());
    assert_eq!(offered_to(both, &club), [Hint, Restart, Resign]);
    club.send(both, Move(5));
    assert_eq!(offered_to(both, &club), [Hint, Undo, Restart, Resign]);
}

#[test]
fn a_rematch_is_offered_while_the_opponent_is_there() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.send(x, RESIGN);
    assert_eq!(offered_to(o, &club), [NextGame]);
    club.drop_line(x);
    assert_eq!(offered_to(o, &club), []);
}

#[test]
fn a_game_that_follows_by_itself_is_not_offered() {
    let mut club = Club::new();
    let player = club.visitor(screen, computer(Mark::X, Rotation::KeepMarks));
    club.send(player, RESIGN);
    assert!(club.view(player).goes_on);
    assert_eq!(offered_to(player, &club), []);
}

#[test]
fn a_claim_is_offered_as_soon_as_the_time_is_up_and_both_are_told_to_look_once() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.wait(MOVE_TIME - 1);
    assert!(!club.view(o).may_claim);
    assert_eq!(club.views_changed, []);
    club.wait(1);
    assert!(club.view(o).may_claim);
    assert!(!club.view(x).may_claim);
    club.wait(1);
    assert_eq!(club.views_changed, [x, o]);
}

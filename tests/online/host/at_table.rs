//! Coming and going, and agreeing on a rematch.

use std::time::Duration;

use anyhow::Result;
use rstest::rstest;
use tictactoe::boundaries::Intent;
use tictactoe::entities::Mark::{self, O, X};
use tictactoe::entities::{Concession, Match, PerMark, Refusal};
use tictactoe::interactors::Asker;
use tictactoe::online::{AtTable, OnlineEvent, OpenTable, Secret, Table, TableId, Token};

use super::club::Disk;
use crate::examples::*;

const GRACE: Duration = Duration::from_secs(60);
const ID: TableId = TableId(1);
const REDS: Secret = Secret(11);
const BLUES: Secret = Secret(22);
const SECRETS: PerMark<Secret> = PerMark { x: REDS, o: BLUES };

fn table_of(contest: Match) -> OpenTable {
    OpenTable::new(Table::new(ID, contest, SECRETS), second(0))
}

fn seated(mark: Mark, secret: Secret) -> OnlineEvent {
    OnlineEvent::Seated(mark, Token { table: ID, secret })
}

/// What a use case returns at this second, and what it presents.
fn run<T>(
    store: &mut Disk,
    at: u64,
    use_case: impl FnOnce(&mut AtTable) -> T,
) -> (T, Vec<OnlineEvent>) {
    let mut events = Vec::new();
    let result = use_case(&mut AtTable {
        store,
        presenter: &mut events,
        now: second(at),
    });
    (result, events)
}

fn events_of(at: u64, use_case: impl FnOnce(&mut AtTable) -> Result<()>) -> Vec<OnlineEvent> {
    let (result, events) = run(&mut Disk::default(), at, use_case);
    result.unwrap();
    events
}

/// A table that these marks left at second 100.
fn left_by(marks: &[Mark], contest: Match) -> OpenTable {
    let mut table = table_of(contest);
    for &mark in marks {
        assert_eq!(
            events_of(100, |at| at.leave(&mut table, mark)),
            [left(mark)]
        );
    }
    table
}

/// What is presented when a mark comes back at second 150.
fn return_of(mark: Mark, table: &mut OpenTable) -> Vec<OnlineEvent> {
    events_of(150, |at| at.resume(table, mark))
}

fn ask(table: &mut OpenTable, mark: Mark, intent: Intent) -> Vec<OnlineEvent> {
    events_of(0, |at| at.handle_intent(table, Asker::Seat(mark), intent))
}

#[test]
fn what_leaves_the_match_as_it_was_is_not_stored() {
    let mut table = table_of(red_and_blue(&[]));
    let (result, events) = run(&mut Disk::full(), 0, |at| {
        at.leave(&mut table, O)?;
        at.resume(&mut table, O)?;
        at.handle_intent(&mut table, Asker::Seat(O), Intent::Move(cell(1)))
    });
    result.unwrap();
    assert_eq!(events.last(), Some(&rejected(Refusal::NotYourTurn)));
}

#[rstest]
#[case::nobody_left(&[], 999, None)]
#[case::within_the_grace_time(&[O], 159, None)]
#[case::the_grace_time_is_up(&[O], 160, Some(O))]
#[case::nobody_stayed_to_win(&[X, O], 999, None)]
fn a_player_is_overdue_after_the_grace_time(
    #[case] gone: &[Mark],
    #[case] now: u64,
    #[case] expected: Option<Mark>,
) {
    let table = left_by(gone, red_and_blue(&[5]));
    assert_eq!(table.overdue(second(now), GRACE), expected);
}

#[test]
fn nobody_is_overdue_once_the_game_is_over() {
    let table = left_by(&[O], red_and_blue(DRAWN));
    assert_eq!(table.overdue(second(999), GRACE), None);
}

#[test]
fn a_player_who_returns_is_shown_the_game_and_is_no_longer_away() {
    let mut table = left_by(&[O], red_and_blue(&[5]));
    let expected = [seated(O, BLUES), started(&red_and_blue(&[5])), back(O)];
    assert_eq!(return_of(O, &mut table), expected);
    assert_eq!(table.overdue(second(999), GRACE), None);
}

#[test]
fn a_player_who_returns_to_a_finished_game_is_shown_the_result() {
    let draw = red_and_blue(DRAWN);
    let expected = [
        seated(O, BLUES),
        started(&draw),
        ended(&draw),
        scored(&draw),
    ];
    assert_eq!(return_of(O, &mut table_of(draw)), expected);
}

#[test]
fn the_grace_time_starts_afresh_when_there_is_someone_to_keep_waiting() {
    let mut table = left_by(&[X, O], red_and_blue(&[5]));
    assert_eq!(return_of(O, &mut table).last(), Some(&left(X)));
    assert_eq!(table.overdue(second(209), GRACE), None);
    assert_eq!(table.overdue(second(210), GRACE), Some(X));
}

#[test]
fn taking_over_ones_own_seat_does_not_restart_the_others_grace_time() {
    let mut table = left_by(&[X], red_and_blue(&[5]));
    return_of(O, &mut table);
    assert_eq!(table.overdue(second(160), GRACE), Some(X));
}

#[test]
fn a_rematch_starts_once_both_have_asked() {
    let mut table = table_of(red_and_blue(DRAWN));
    assert_eq!(ask(&mut table, X, Intent::NextGame), [offered(X)]);
    assert_eq!(ask(&mut table, X, Intent::NextGame), [offered(X)]);
    let swapped = between(person("Blue"), person("Red"), &[]);
    assert_eq!(
        ask(&mut table, O, Intent::NextGame),
        [seated(X, BLUES), seated(O, REDS), started(&swapped)]
    );
}

#[test]
fn an_offer_is_used_up_by_the_game_that_it_starts() {
    let mut table = table_of(red_and_blue(DRAWN));
    ask(&mut table, X, Intent::NextGame);
    ask(&mut table, O, Intent::NextGame);
    events_of(0, |at| at.concede(&mut table, X, Concession::Time));
    assert_eq!(ask(&mut table, O, Intent::NextGame), [offered(O)]);
}

#[test]
fn leaving_withdraws_an_offer() {
    let mut table = table_of(red_and_blue(DRAWN));
    ask(&mut table, X, Intent::NextGame);
    events_of(1, |at| at.leave(&mut table, X));
    assert_eq!(ask(&mut table, O, Intent::NextGame), [offered(O)]);
}

#[test]
fn the_computer_always_accepts() {
    let mut table = table_of(between(person("Red"), COMPUTER, DRAWN));
    ask(&mut table, X, Intent::NextGame);
    assert_eq!(table.contest().players().o, person("Red"));
}

#[test]
fn there_is_no_rematch_in_mid_game() {
    let events = ask(&mut table_of(red_and_blue(&[5])), X, Intent::NextGame);
    assert_eq!(events, [rejected(Refusal::Busy)]);
}

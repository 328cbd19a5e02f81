//! If a player may have walked off while waiting, no time runs until both have been at the board together.

use rstest::rstest;
use tictactoe::entities::Mark::{self, O, X};
use tictactoe::entities::{Concession, Refusal, Status};
use tictactoe::online::host::Client;
use tictactoe::online::host::Message::{self, Cancel, Claim, Here, Invalid, Move};
use tictactoe::online::{OnlineRefusal, Visitor};

use super::club::*;
use crate::examples::*;

const HOUR: u64 = 60 * 60;

type Kind = fn(Visitor) -> Client;

/// The friend has joined, and the inviter's connection is open but has been silent since.
fn joined(club: &mut Club, inviter: Kind, friend: Kind) -> [Visitor; 2] {
    let inviter = club.visitor(inviter, invite());
    [inviter, club.visitor(friend, club.join())]
}

fn status(club: &Club, visitor: Visitor) -> Status {
    club.view(visitor).contest.game().status().clone()
}

fn lost_by(mark: Mark, by: Concession) -> Status {
    let contest = conceded(red_and_blue(&[]), mark, by);
    contest.game().status().clone()
}

#[rstest]
fn an_inviter_whose_open_connection_is_silent_loses_neither_on_time_nor_by_absence(
    #[values(screen, program_with_a_key)] inviter: Kind,
    #[values(screen, program_with_a_key, program)] friend: Kind,
) {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, inviter, friend);
    club.wait(HOUR);
    assert_eq!(
        club.answer(friend, Claim),
        [rejected(OnlineRefusal::TooSoon)]
    );
    assert_eq!(club.view(friend).time_left, None);
    assert!(club.view(friend).awaits_opponent);
    club.drop_line(inviter);
    club.wait(HOUR);
    assert_eq!(status(&club, friend), Status::NotFinished);
}

#[rstest]
fn any_message_shows_that_the_inviter_is_back_and_starts_the_whole_time(
    #[values(Here, Claim, Move(10), Invalid(Refusal::Unreadable))] message: Message,
) {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, program_with_a_key, program_with_a_key);
    club.wait(HOUR);
    club.views_changed.clear();
    club.send(inviter, message);
    assert_eq!(club.views_changed, [inviter, friend]);
    club.wait(MOVE_TIME - 1);
    assert_eq!(
        club.answer(friend, Claim),
        [rejected(OnlineRefusal::TooSoon)]
    );
    club.wait(1);
    club.send(friend, Claim);
    assert_eq!(status(&club, friend), lost_by(X, Concession::Time));
}

#[rstest]
fn players_who_keep_missing_each_other_lose_nothing(#[values(false, true)] restarts: bool) {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, screen, screen);
    club.drop_line(friend);
    club.drop_line(inviter);
    for visitor in [inviter, friend, inviter, friend] {
        if restarts {
            club.restart();
        }
        club.reconnect(visitor);
        club.send(visitor, Here);
        club.wait(HOUR);
        assert_eq!(status(&club, visitor), Status::NotFinished);
        assert!(club.view(visitor).may_leave);
        assert!(club.view(visitor).awaits_opponent);
        club.drop_line(visitor);
    }
}

#[test]
fn a_screen_that_has_long_been_silent_is_asked_before_time_starts() {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, screen, screen);
    assert!(club.view(inviter).is_asked_if_here);
    assert!(!club.view(inviter).awaits_opponent);
    assert!(!club.view(friend).is_asked_if_here);

    club.wait(HOUR);
    club.send(inviter, Move(5));
    assert!(club.view(friend).is_asked_if_here);
    assert!(club.view(inviter).awaits_opponent);
    assert_eq!(club.view(inviter).time_left, None);

    club.wait(1);
    club.send(friend, Here);
    for visitor in [inviter, friend] {
        let view = club.view(visitor);
        assert_eq!(view.time_left.unwrap().as_secs(), MOVE_TIME);
        assert!(!view.is_asked_if_here && !view.awaits_opponent && !view.may_leave);
    }
}

#[test]
fn a_screen_that_reconnects_is_asked_and_is_not_taken_for_a_person() {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, screen, screen);
    club.drop_line(inviter);
    club.reconnect(inviter);
    assert!(club.view(inviter).is_asked_if_here);
    club.drop_line(inviter);
    club.wait(HOUR);
    assert_eq!(status(&club, friend), Status::NotFinished);
}

#[test]
fn two_screens_that_come_back_after_a_restart_are_both_asked() {
    let mut club = Club::new();
    let both = joined(&mut club, screen, screen);
    club.restart();
    for visitor in both {
        club.reconnect(visitor);
        assert!(club.view(visitor).is_asked_if_here);
    }
}

#[rstest]
fn a_screen_whose_search_is_cancelled_too_late_loses_nothing(
    #[values(screen, program_with_a_key, program)] opponent: Kind,
) {
    let mut club = Club::new();
    let searcher = club.visitor(screen, search("Red"));
    let opponent = club.visitor(opponent, search("Blue"));
    club.send(searcher, Cancel);
    club.drop_line(searcher);
    club.wait(HOUR);
    assert_eq!(status(&club, opponent), Status::NotFinished);
}

#[test]
fn a_screen_that_offered_a_rematch_and_was_put_away_loses_nothing() {
    let mut club = Club::new();
    let [offerer, other] = club.pair(screen);
    club.send(offerer, RESIGN);
    club.send(offerer, REMATCH);
    club.send(other, REMATCH);
    assert!(club.view(offerer).is_asked_if_here);
    club.drop_line(offerer);
    club.wait(HOUR);
    assert_eq!(status(&club, other), Status::NotFinished);
}

#[test]
fn time_runs_at_once_against_a_program_that_searched() {
    let mut club = Club::new();
    let searcher = club.visitor(program_with_a_key, search("Red"));
    club.visitor(screen, search("Blue"));
    assert_eq!(club.view(searcher).time_left.unwrap().as_secs(), MOVE_TIME);
}

#[rstest]
fn once_they_have_met_whoever_leaves_loses(
    #[values(X, O)] leaver: Mark,
    #[values(false, true)] restarts: bool,
) {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, screen, screen);
    club.send(inviter, Here);
    let (leaves, stays) = match leaver {
        X => (inviter, friend),
        O => (friend, inviter),
    };
    club.drop_line(leaves);
    if restarts {
        club.restart();
        club.reconnect(stays);
    }
    club.wait(GRACE);
    assert_eq!(status(&club, stays), lost_by(leaver, Concession::Absence));
}

#[rstest]
#[case::a_friend_without_a_key(screen, program)]
#[case::the_friend_of_an_inviter_without_one(program, screen)]
fn the_grace_time_runs_from_the_start_for(#[case] inviter: Kind, #[case] friend: Kind) {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, inviter, friend);
    assert!(!club.view(friend).may_leave);
    club.drop_line(friend);
    club.wait(GRACE);
    assert_eq!(status(&club, inviter), lost_by(O, Concession::Absence));
}

#[test]
fn a_seat_that_moves_to_another_key_is_still_awaited_after_a_restart() {
    let mut club = Club::new();
    let [inviter, friend] = joined(&mut club, screen, screen);
    let elsewhere = club.visitor(screen, club.resume(friend));
    club.restart();
    club.reconnect(inviter);
    club.wait(HOUR);
    club.reconnect(elsewhere);
    assert_eq!(status(&club, elsewhere), Status::NotFinished);
}

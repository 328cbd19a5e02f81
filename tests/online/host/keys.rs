//! A visitor with a key is more than a connection.

use rstest::rstest;
use tictactoe::entities::Mark::{O, X};
use tictactoe::entities::{Concession, Refusal};
use tictactoe::online::host::Message::{Cancel, Claim, Here, Move};
use tictactoe::online::{OnlineEvent, OnlineRefusal};

use super::club::*;
use crate::examples::*;

const DAY: u64 = 24 * 60 * 60;
const TOO_SOON: [OnlineEvent; 1] = [OnlineEvent::Refused(OnlineRefusal::TooSoon)];

#[test]
fn a_search_outlasts_a_replaced_connection_but_not_a_closed_one() {
    let mut club = Club::new();
    let searcher = club.visitor(screen, search("Red"));
    assert_eq!(club.reconnect(searcher), [WAITING]);
    assert_eq!(
        club.answer(searcher, search("Red")),
        [rejected(Refusal::Busy)]
    );
    club.drop_line(searcher);
    assert_eq!(club.reconnect(searcher), NOTHING);
}

#[test]
fn an_invitation_keeps_its_code_through_a_restart() {
    let mut club = Club::new();
    let inviter = club.visitor(screen, invite());
    let waiting = OnlineEvent::Waiting(club.last_code);
    club.restart();
    assert_eq!(club.reconnect(inviter), [waiting]);
    club.visitor(program, club.join());
    assert_eq!(
        club.hears(inviter),
        club.shown(inviter, X, &red_and_blue(&[]))
    );
}

#[test]
fn an_invitation_is_kept_for_a_day() {
    let mut club = Club::new();
    let inviter = club.visitor(screen, invite());
    club.drop_line(inviter);
    club.wait(DAY);
    club.feed(|host, world| host.clear_old(world));
    let friend = club.visitor(program, club.join());
    assert_eq!(club.view(friend).contest, &red_and_blue(&[]));
}

#[rstest]
#[case::cleared_after_a_day(DAY + 1, false)]
#[case::cancelled(0, true)]
fn an_invitation_ends(#[case] age: u64, #[case] is_cancelled: bool) {
    let mut club = Club::new();
    let inviter = club.visitor(screen, invite());
    if is_cancelled {
        club.send(inviter, Cancel);
    }
    club.drop_line(inviter);
    club.wait(age);
    club.feed(|host, world| host.clear_old(world));
    let friend = club.visitor(program, club.join());
    assert_eq!(club.hears(friend), [rejected(OnlineRefusal::UnknownCode)]);
}

#[rstest]
fn no_time_runs_against_an_inviter_until_they_have_been_back(
    #[values(false, true)] restarts: bool,
) {
    let mut club = Club::new();
    let new_game = red_and_blue(&[]);
    let inviter = club.visitor(screen, invite());
    club.drop_line(inviter);
    let friend = club.visitor(screen, club.join());
    let mut expected = club.shown(friend, O, &new_game);
    expected.push(left(X));
    assert_eq!(club.hears(friend), expected);
    if restarts {
        club.restart();
        club.reconnect(friend);
    }
    club.wait(DAY);
    assert!(club.view(friend).awaits_opponent);
    assert_eq!(club.answer(friend, Claim), TOO_SOON);

    assert_eq!(club.reconnect(inviter), club.shown(inviter, X, &new_game));
    club.send(inviter, Here);
    assert_eq!(club.answer(friend, Claim), TOO_SOON);
    club.drop_line(inviter);
    club.wait(GRACE);
    let lost = conceded(new_game, X, Concession::Absence);
    assert_eq!(club.hears(friend), [left(X), ended(&lost), scored(&lost)]);
}

#[test]
fn a_replaced_connection_is_no_news_to_the_opponent() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    assert_eq!(club.reconnect(x), club.shown(x, X, &red_and_blue(&[])));
    assert_eq!(club.hears(o), NOTHING);
}

#[test]
fn a_seat_that_was_resumed_elsewhere_does_not_come_back_with_the_key() {
    let mut club = Club::new();
    let [x, _] = club.pair(screen);
    club.drop_line(x);
    club.visitor(program, club.resume(x));
    assert_eq!(club.reconnect(x), NOTHING);
}

#[test]
fn a_game_can_be_claimed_from_an_opponent_who_lets_the_time_pass() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.wait(MOVE_TIME);
    assert_eq!(club.answer(x, Claim), TOO_SOON);
    club.send(x, Move(5));
    club.wait(MOVE_TIME - 1);
    club.reconnect(o);
    assert_eq!(club.view(x).time_left.unwrap().as_secs(), 1);
    assert_eq!(club.answer(x, Claim), TOO_SOON);
    club.wait(1);
    let lost = conceded(red_and_blue(&[5]), O, Concession::Time);
    assert_eq!(club.answer(x, Claim), [ended(&lost), scored(&lost)]);
}

#[test]
fn a_claim_that_cannot_be_saved_is_refused_to_whoever_made_it() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.wait(MOVE_TIME);
    club.store.is_full = true;
    assert_eq!(club.answer(o, Claim), [rejected(OnlineRefusal::NotSaved)]);
    assert_eq!(club.hears(x), NOTHING);
}

#[test]
fn there_is_no_time_limit_without_a_key_or_at_one_screen() {
    let mut club = Club::new();
    let [_, o] = club.pair(program);
    let both = club.visitor(screen, together());
    club.wait(MOVE_TIME);
    assert_eq!(club.answer(o, Claim), [rejected(Refusal::NotAllowed)]);
    assert_eq!(club.answer(both, Claim), [rejected(Refusal::NotAllowed)]);
}

#[test]
fn the_time_limit_goes_when_a_client_without_a_key_takes_the_seat() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.visitor(program, club.resume(x));
    club.wait(MOVE_TIME);
    assert_eq!(club.answer(o, Claim), [rejected(Refusal::NotAllowed)]);
}

//! Who may do what, and who hears of it.

use rstest::rstest;
use tictactoe::boundaries::Intent;
use tictactoe::entities::Mark::{O, X};
use tictactoe::entities::{Concession, Refusal, Rotation};
use tictactoe::online::host::Client;
use tictactoe::online::host::Message::{self, Cancel, Claim, Join, Move, Resume};
use tictactoe::online::{OnlineEvent, OnlineRefusal, Secret, TableId, Token, Visitor};

use super::club::*;
use crate::examples::*;

#[test]
fn a_move_goes_to_both_players_a_refusal_to_one_and_nothing_to_other_games() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    let [other, _] = club.pair(program);
    for number in [10, 5, 5] {
        club.send(x, Move(number));
    }
    let after = red_and_blue(&[5]);
    assert_eq!(
        club.hears(x),
        [
            rejected(Refusal::OffBoard),
            moved(&after),
            rejected(Refusal::NotYourTurn)
        ]
    );
    assert_eq!(club.hears(o), [moved(&after)]);
    assert_eq!(club.hears(other), NOTHING);
}

#[rstest]
#[case(Move(1), OnlineRefusal::NoGame)]
#[case(RESIGN, OnlineRefusal::NoGame)]
#[case(REMATCH, OnlineRefusal::NoGame)]
#[case(Cancel, OnlineRefusal::NoGame)]
#[case(Claim, OnlineRefusal::NoGame)]
#[case(Resume(None), OnlineRefusal::UnknownToken)]
#[case(Resume(Some(Token { table: TableId(1), secret: Secret(99) })), OnlineRefusal::UnknownToken)]
#[case(Join(person("Sam"), None), OnlineRefusal::UnknownCode)]
fn a_stranger_can_act_on_nothing(#[case] message: Message, #[case] refusal: OnlineRefusal) {
    let mut club = Club::new();
    club.pair(program);
    let stranger = club.visitor(program, message);
    assert_eq!(club.hears(stranger), [rejected(refusal)]);
}

#[rstest]
fn nothing_can_be_started_while_waiting_or_playing(
    #[values(search("Sam"), invite(), together(), REMATCH)] message: Message,
) {
    let mut club = Club::new();
    let [playing, _] = club.pair(program);
    let waiting = club.visitor(program, search("Sam"));
    assert_eq!(
        club.answer(playing, message.clone()),
        [rejected(Refusal::Busy)]
    );
    assert_eq!(club.answer(waiting, message), [rejected(Refusal::Busy)]);
}

#[rstest]
fn people_who_are_apart_get_no_help_and_cannot_take_moves_back(
    #[values(Intent::Hint, Intent::Undo, Intent::Restart)] intent: Intent,
) {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.send(x, Move(5));
    let answer = club.answer(o, Message::Intent(intent));
    assert_eq!(answer, [rejected(Refusal::NotAllowed)]);
}

#[test]
fn a_next_game_needs_the_opponents_consent() {
    let mut club = Club::new();
    let [x, o] = club.pair(screen);
    club.send(x, RESIGN);
    club.hears(o);
    assert_eq!(club.answer(x, REMATCH), NOTHING);
    assert_eq!(club.hears(o), [offered(X)]);
    let swapped = between(person("Blue"), person("Red"), &[]);
    assert_eq!(club.answer(o, REMATCH), club.shown(o, X, &swapped));
    assert_eq!(club.hears(x), club.shown(x, O, &swapped));
}

#[test]
fn a_shared_screen_has_one_seat_and_speaks_for_whoever_is_to_move() {
    let mut club = Club::new();
    let both = club.visitor(program, together());
    assert_eq!(club.hears(both), club.shown(both, X, &red_and_blue(&[])));
    assert_eq!(club.answer(both, Move(5)), [moved(&red_and_blue(&[5]))]);
    club.restart();
    let again = club.visitor(program, club.resume(both));
    club.wait(GRACE);
    assert_eq!(club.hears(again), club.shown(again, X, &red_and_blue(&[5])));
    let lost = conceded(red_and_blue(&[5]), O, Concession::Resignation);
    assert_eq!(club.answer(again, RESIGN), [ended(&lost), scored(&lost)]);
    let swapped = between(person("Blue"), person("Red"), &[]);
    assert_eq!(club.answer(again, REMATCH), club.shown(again, X, &swapped));
}

#[test]
fn a_code_works_once() {
    let mut club = Club::new();
    club.visitor(program, invite());
    let first = club.visitor(program, club.join());
    let second = club.visitor(program, club.join());
    assert_eq!(club.hears(first), club.shown(first, O, &red_and_blue(&[])));
    assert_eq!(club.hears(second), [rejected(OnlineRefusal::UnknownCode)]);
}

#[test]
fn the_player_who_stayed_hears_of_a_drop_and_a_return_but_not_the_game_again() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    club.drop_line(o);
    let again = club.visitor(program, club.resume(o));
    club.wait(GRACE);
    assert_eq!(club.hears(again), club.shown(again, O, &red_and_blue(&[])));
    assert_eq!(club.hears(x), [left(O), back(O)]);
}

#[test]
fn the_player_who_stayed_wins_after_the_grace_time_which_starts_again_after_a_sleep() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    club.drop_line(o);
    club.second += 10 * GRACE;
    club.host.handle_time_jump(second(club.second));
    club.wait(GRACE - 1);
    assert_eq!(club.hears(x), [left(O)]);
    club.wait(1);
    let lost = conceded(red_and_blue(&[]), O, Concession::Absence);
    assert_eq!(club.hears(x), [ended(&lost), scored(&lost)]);
}

#[test]
fn a_connection_that_lost_its_seat_cannot_move_and_is_not_missed() {
    let mut club = Club::new();
    let [old, o] = club.pair(program);
    club.visitor(program, club.resume(old));
    club.send(old, Move(5));
    club.drop_line(old);
    club.wait(GRACE);
    assert_eq!(club.hears(old), [rejected(OnlineRefusal::NoGame)]);
    assert_eq!(club.hears(o), NOTHING);
}

#[test]
fn whoever_returns_first_to_an_empty_table_finds_the_other_away() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    club.drop_line(x);
    club.drop_line(o);
    let again = club.visitor(program, club.resume(x));
    let mut expected = club.shown(again, X, &red_and_blue(&[]));
    expected.push(left(O));
    assert_eq!(club.hears(again), expected);
}

#[test]
fn the_last_visitor_at_a_table_can_move_to_its_other_seat() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    club.send(x, RESIGN);
    club.drop_line(o);
    club.send(x, club.resume(o));
    let view = club.view(x);
    assert_eq!(view.mark, O);
    assert!(view.presence.x.is_away());
}

#[test]
fn starting_another_game_withdraws_an_offer() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    for message in [RESIGN, REMATCH, search("Red")] {
        club.send(x, message);
    }
    let lost = conceded(red_and_blue(&[]), X, Concession::Resignation);
    assert_eq!(club.hears(o), [ended(&lost), scored(&lost)]);
    assert_eq!(club.answer(o, REMATCH), NOTHING);
}

#[test]
fn notices_go_only_to_visitors_who_want_them() {
    let mut club = Club::new();
    let [x, o] = club.pair(program);
    club.send(x, RESIGN);
    let with_notices = |visitor| Client {
        wants_notices: true,
        ..program(visitor)
    };
    let noticing = club.visitor(with_notices, club.resume(o));
    club.hears(noticing);
    club.send(x, REMATCH);
    club.send(x, search("Red"));
    club.visitor(program, club.resume(o));
    let unseated = OnlineEvent::Unseated;
    assert_eq!(club.hears(noticing), [offered(X), left(X), unseated]);
}

#[test]
fn whoever_waited_waits_on_if_the_game_cannot_be_saved() {
    let mut club = Club::new();
    let first = club.visitor(program, search("Red"));
    club.store.is_full = true;
    let second = club.visitor(program, search("Blue"));
    assert_eq!(club.hears(first), [WAITING]);
    assert_eq!(club.hears(second), [rejected(OnlineRefusal::NotSaved)]);
    club.store.is_full = false;
    club.send(second, search("Blue"));
    assert_eq!(club.hears(first), club.shown(first, X, &red_and_blue(&[])));
}

#[test]
fn a_full_store_makes_room_unless_every_game_has_a_player() {
    let mut club = Club::with_room_for(1);
    let new_game = red_and_blue(&[]);
    let first = club.visitor(program, together());
    let second = club.visitor(program, together());
    assert_eq!(club.hears(second), [rejected(OnlineRefusal::Full)]);
    club.send(first, RESIGN);
    assert_eq!(
        club.answer(first, together()),
        club.shown(first, X, &new_game)
    );
    club.drop_line(first);
    assert_eq!(
        club.answer(second, together()),
        club.shown(second, X, &new_game)
    );
}

#[rstest]
#[case::with_a_pause(screen, true)]
#[case::without_one(program, false)]
fn a_match_that_keeps_its_marks_goes_on_by_itself_only_for_a_client_with_a_pause(
    #[case] kind: fn(Visitor) -> Client,
    #[case] goes_on: bool,
) {
    let mut club = Club::new();
    let player = club.visitor(kind, computer(X, Rotation::KeepMarks));
    club.answer(player, RESIGN);
    club.wait(PAUSE - 1);
    assert_eq!(club.hears(player), NOTHING);
    club.wait(1);
    let mut expected = Vec::new();
    if goes_on {
        expected = club.shown(player, X, &between(person("Red"), COMPUTER, &[]));
    }
    assert_eq!(club.hears(player), expected);
    let view = club.view(player);
    assert_eq!(view.mark, X);
    assert_eq!(view.contest.score().wins.o, 1);
}

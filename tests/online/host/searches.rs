//! Slow work leaves the host as data, and its answer comes back.

use tictactoe::boundaries::{Advice, Event, Found, Intent, Mistake, Task, Why, Work};
use tictactoe::entities::Mark::{O, X};
use tictactoe::entities::Rotation;
use tictactoe::online::host::Message::{self, Move};
use tictactoe::online::{OnlineEvent, OnlineRefusal, TableId, Visitor};

use super::club::*;
use crate::examples::*;

const HINT: Message = Message::Intent(Intent::Hint);

/// An answer that fits the work, however poor it is: the first free cell.
pub fn answer_to(work: &Work) -> Found {
    let game = work.contest.game();
    let free = game.board().free_positions().next();
    let position = free.unwrap_or_else(|| game.moves()[0]);
    match work.task {
        Task::Hint => Found::Advice(Advice {
            position,
            why: Why::BestGuess,
        }),
        Task::Review => Found::Mistake(Mistake {
            played: position,
            better: position,
        }),
        _ => Found::Move(position),
    }
}

fn answer(club: &mut Club, (id, work): (TableId, Work)) {
    club.feed(|host, world| host.handle_found(id, &work, answer_to(&work), world));
}

fn answer_the_next_search(club: &mut Club) {
    let search = club.searches.pop_first().unwrap();
    answer(club, search);
}

fn x_wins(club: &mut Club, players: [Visitor; 2]) {
    for (turn, &number) in X_WINS.iter().enumerate() {
        club.send(players[turn % 2], Move(number));
    }
}

fn the_computers_first_move() -> OnlineEvent {
    moved(&between(COMPUTER, person("Red"), &[1]))
}

#[test]
fn a_move_from_an_earlier_game_is_dropped() {
    let mut club = Club::new();
    let player = club.visitor(program, computer(O, Rotation::KeepMarks));
    let stale = club.searches.pop_first().unwrap();
    club.send(player, RESIGN);
    club.answer(player, REMATCH);
    answer(&mut club, stale);
    assert_eq!(club.hears(player), NOTHING);
    answer_the_next_search(&mut club);
    assert_eq!(club.hears(player), [the_computers_first_move()]);
}

#[test]
fn resuming_again_and_again_asks_for_no_more_searches() {
    let mut club = Club::new();
    let player = club.visitor(program, computer(O, Rotation::SwapMarks));
    for _ in 0..30 {
        club.visitor(program, club.resume(player));
    }
    assert_eq!(club.searches_begun, 1);
}

#[test]
fn the_computer_stops_thinking_when_its_opponent_goes_and_starts_again_when_they_return() {
    let mut club = Club::new();
    let player = club.visitor(screen, computer(O, Rotation::SwapMarks));
    club.drop_line(player);
    assert!(club.searches.is_empty());
    club.reconnect(player);
    assert_eq!(club.searches.len(), 1);
}

#[test]
fn a_search_is_stopped_once_its_answer_would_be_stale() {
    let mut club = Club::new();
    let both = club.visitor(program, together());
    club.send(both, HINT);
    assert_eq!(club.searches.len(), 1);
    club.send(both, Move(5));
    assert!(club.searches.is_empty());
}

#[test]
fn a_move_of_the_computers_that_cannot_be_saved_is_reported_and_asked_for_again() {
    let mut club = Club::new();
    let player = club.visitor(screen, computer(O, Rotation::SwapMarks));
    club.hears(player);
    for is_full in [true, false] {
        club.store.is_full = is_full;
        answer_the_next_search(&mut club);
    }
    assert_eq!(
        club.hears(player),
        [
            rejected(OnlineRefusal::NotSaved),
            the_computers_first_move()
        ]
    );
}

#[test]
fn a_hint_is_in_view_until_the_game_changes() {
    let mut club = Club::new();
    let player = club.visitor(screen, together());
    club.answer(player, HINT);
    answer_the_next_search(&mut club);
    let advice = Advice {
        position: cell(1),
        why: Why::BestGuess,
    };
    assert_eq!(
        club.hears(player),
        [OnlineEvent::Match(Event::Hinted(advice))]
    );
    assert_eq!(club.view(player).found, Some(Found::Advice(advice)));
    club.send(player, Move(5));
    assert_eq!(club.view(player).found, None);
}

#[test]
fn a_loss_is_explained_to_the_loser_and_only_if_someone_wants_that() {
    let mut club = Club::new();
    let programs = club.pair(program);
    let [winner, loser] = club.pair(screen);
    x_wins(&mut club, programs);
    x_wins(&mut club, [winner, loser]);
    assert_eq!(club.searches_begun, 1);
    answer_the_next_search(&mut club);
    let mistake = Mistake {
        played: cell(6),
        better: cell(6),
    };
    assert_eq!(club.view(winner).found, None);
    assert_eq!(club.view(loser).found, Some(Found::Mistake(mistake)));
}

/// A screen whose match goes on by itself, and that has just been told why it lost.
fn loser(club: &mut Club) -> Visitor {
    let player = club.visitor(screen, computer(X, Rotation::KeepMarks));
    for number in [4, 5, 9] {
        club.send(player, Move(number));
        answer_the_next_search(club);
    }
    let (id, work) = club.searches.pop_first().unwrap();
    let found = Found::Mistake(Mistake {
        played: cell(9),
        better: cell(6),
    });
    club.feed(|host, world| host.handle_found(id, &work, found, world));
    player
}

fn wins(club: &Club, player: Visitor) -> (u32, u32) {
    let wins = club.view(player).contest.score().wins;
    (wins.x, wins.o)
}

#[test]
fn a_loss_can_be_tried_again_however_late_and_then_does_not_count() {
    let mut club = Club::new();
    let player = loser(&mut club);
    club.wait(1_000 * PAUSE);
    club.send(player, Message::Intent(Intent::Retry));
    club.send(player, Move(6));
    assert_eq!(wins(&club, player), (1, 0));
}

#[test]
fn no_board_follows_a_loss_until_it_is_asked_for() {
    let mut club = Club::new();
    let player = loser(&mut club);
    club.wait(1_000 * PAUSE);
    assert!(club.view(player).may_review());
    assert_eq!(club.view(player).offers(&Intent::NextGame), Ok(()));

    club.send(player, REMATCH);
    assert_eq!(club.view(player).contest.game().moves(), []);
    assert_eq!(wins(&club, player), (0, 1));
}

#[test]
fn the_wait_for_an_explanation_ends_even_if_none_is_found() {
    let mut club = Club::new();
    let player = club.visitor(screen, together());
    for number in [1, 4, 2, 5, 3] {
        club.send(player, Move(number));
    }
    assert_eq!(club.view(player).awaited, Some(Task::Review));
    let (id, work) = club.searches.pop_first().unwrap();
    club.feed(|host, world| host.handle_found(id, &work, Found::Nothing, world));
    assert_eq!(club.view(player).awaited, None);
    assert_eq!(club.views_changed, [player]);
}

#[test]
fn a_win_is_not_analysed_and_a_new_board_follows_it() {
    let mut club = Club::new();
    let player = club.visitor(screen, computer(X, Rotation::KeepMarks));
    for number in [4, 5] {
        club.send(player, Move(number));
        answer_the_next_search(&mut club);
    }
    club.send(player, Move(6));
    assert_eq!(club.view(player).oversight(), None);
    club.wait(PAUSE - 1);
    assert!(club.view(player).contest.game().is_over());
    club.wait(1);
    assert!(!club.view(player).contest.game().is_over());
}

//! The search as its callers see it, checked against plain minimax wherever that can keep up.

use proptest::prelude::*;
use rstest::rstest;

use super::examples::*;
use super::*;
use crate::entities::examples::*;
use crate::entities::{Rules, Status};

/// Plays the cells in order until `free` are left, passing over any that would end the game.
fn unfinished(rules: Rules, cells: &[Position], free: usize) -> Game {
    let mut game = Game::new(rules);
    for &position in cells {
        let mut next = game.clone();
        next.play(game.to_move().unwrap(), position).unwrap();
        if next.status() == &Status::NotFinished && next.moves().len() + free <= cells.len() {
            game = next;
        }
    }
    game
}

fn endgames() -> impl Strategy<Value = Game> {
    any_rules_and_cells()
        .prop_map(|(rules, cells)| unfinished(rules, &cells, 6))
        .prop_filter("too many cells for minimax", |game| {
            game.board().free_positions().count() <= 6
        })
}

fn middle_games() -> impl Strategy<Value = Game> {
    let boards = prop::sample::select(vec![(4, 3, 3), (4, 4, 3), (5, 4, 4), (5, 5, 4)]);
    boards.prop_flat_map(|(width, height, length)| {
        let rules = empty(width, height, length).rules();
        let cells = Just(Vec::from_iter(Position::all(rules.size()))).prop_shuffle();
        (cells, 10..=14_usize).prop_map(move |(cells, free)| unfinished(rules, &cells, free))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_answer_agrees_with_plain_minimax(game in endgames()) {
        let expected = minimax::rate_moves(&game);
        let best = expected.iter().map(|&(_, verdict)| verdict).max().unwrap();
        let mut search = Search::default();

        let (value, position) = search.solve(&game, &endless()).unwrap();
        prop_assert_eq!(value, best.value());
        prop_assert!(expected.iter().any(|&(at, verdict)| (at, verdict.value()) == (position, value)));

        let choice = search.best_moves(&game, &endless());
        let equals = expected.iter().filter(|&&(_, verdict)| verdict == best);
        prop_assert_eq!(choice.value, Some(value));
        if best != Verdict::Loss(2) {
            prop_assert_eq!(choice.positions, Vec::from_iter(equals.map(|&(at, _)| at)));
        }

        prop_assert_eq!(search.rate_moves(&game, &endless()), Some(expected));
    }

    /// Plain minimax cannot finish these, but its one rule can still be checked a move at a time.
    #[test]
    fn a_verdict_follows_from_the_best_reply(game in middle_games()) {
        let mut search = Search::default();
        for (position, verdict) in search.rate_moves(&game, &endless()).unwrap() {
            let mut next = game.clone();
            next.play(game.to_move().unwrap(), position)?;
            let Some(replies) = search.rate_moves(&next, &endless()) else { continue };
            let expected = match replies.iter().map(|&(_, reply)| reply).max().unwrap() {
                Verdict::Win(moves) => Verdict::Loss(moves + 1),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(moves) => Verdict::Win(moves + 1),
            };
            prop_assert_eq!(verdict, expected);
        }
    }
}

#[rstest]
#[case(3, 3, 3, Value::Draw)]
#[case(4, 3, 3, Value::Win)]
#[case(4, 4, 4, Value::Draw)]
#[case(5, 5, 5, Value::Draw)]
#[case(6, 5, 4, Value::Win)]
#[case(6, 6, 5, Value::Draw)]
#[case(9, 9, 3, Value::Win)]
fn empty_boards_have_their_known_values(
    #[case] width: usize,
    #[case] height: usize,
    #[case] length: usize,
    #[case] value: Value,
) {
    let solved = Search::default().solve(&empty(width, height, length), &endless());
    assert_eq!(solved.unwrap().0, value);
}

#[test]
fn a_finished_game_has_no_answer() {
    let (mut search, game) = (Search::default(), game_after(FIRST_WINS));
    assert_eq!(search.solve(&game, &endless()), None);
    assert_eq!(search.rate_moves(&game, &endless()), None);
    assert_eq!(search.best_moves(&game, &endless()), Choice::default());
}

#[test]
fn a_spent_budget_proves_nothing_but_still_gives_a_move() {
    let (mut search, game) = (Search::default(), empty(19, 19, 5));
    assert_eq!(search.solve(&game, &spent()), None);
    assert_eq!(search.rate_moves(&game, &spent()), None);
    let choice = search.best_moves(&game, &spent());
    assert_eq!((choice.positions.len(), choice.value), (1, None));
}

#[test]
fn three_by_three_is_exact_whatever_the_budget() {
    let choice = Search::default().best_moves(&game_after(&[5]), &spent());
    assert_eq!(numbers(&choice.positions), [1, 3, 7, 9]);
    assert_eq!(choice.value, Some(Value::Draw));
}

#[test]
fn against_two_threats_one_is_still_blocked() {
    let choice = Search::default().best_moves(&drawn_as("XO./.X./X.O", 3), &endless());
    assert_eq!(numbers(&choice.positions), [3, 4]);
    assert_eq!(choice.value, Some(Value::Loss));
}

const FOUR: [(usize, usize); 4] = [(19, 16), (19, 17), (19, 18), (19, 19)];
const OTHER_FOUR: [(usize, usize); 4] = [(1, 1), (2, 1), (3, 1), (4, 1)];
const SCATTERED: [(usize, usize); 4] = [(3, 3), (3, 9), (9, 3), (9, 9)];

#[rstest]
#[case::a_win_before_a_block(FOUR, OTHER_FOUR, (19, 15))]
#[case::a_block(SCATTERED, OTHER_FOUR, (5, 1))]
fn a_line_in_one_is_seen_with_no_time_at_all(
    #[case] x: [(usize, usize); 4],
    #[case] o: [(usize, usize); 4],
    #[case] cell: (usize, usize),
) {
    let choice = Search::default().best_moves(&on_19x19(&x, &o), &spent());
    assert_eq!(numbers(&choice.positions), [number_on_19x19(cell)]);
}

#[test]
fn an_easy_position_is_solved_on_the_biggest_board() {
    let solved = Search::default().solve(&on_19x19(&FOUR, &OTHER_FOUR), &endless());
    let (value, position) = solved.unwrap();
    assert_eq!(
        (value, position.number()),
        (Value::Win, number_on_19x19((19, 15)))
    );
}

#[test]
fn a_search_can_move_to_another_thread() {
    fn is_send(_: impl Send) {}
    is_send((Search::default(), endless()));
}

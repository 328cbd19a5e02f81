//! Plain minimax: try every move, and suppose that the other side answers with its best.
//!
//! It is too slow for big boards, but short enough to trust, so the fast search is tested against it.

use crate::analysis::Verdict;
use crate::entities::{Game, Position};

/// Every move that can be made, with what it leads to.
pub fn rate_moves(game: &Game) -> Vec<(Position, Verdict)> {
    let free = game.board().free_positions();
    free.filter_map(|position| Some((position, rate(game, position)?)))
        .collect()
}

/// What one move leads to, or `None` if it cannot be made.
fn rate(game: &Game, position: Position) -> Option<Verdict> {
    let mut next = game.clone();
    next.play(game.to_move()?, position).ok()?;
    if next.status().winner().is_some() {
        return Some(Verdict::Win(1));
    }
    let replies = rate_moves(&next).into_iter().map(|(_, verdict)| verdict);
    Some(match replies.max() {
        Some(Verdict::Win(moves)) => Verdict::Loss(moves + 1),
        Some(Verdict::Loss(moves)) => Verdict::Win(moves + 1),
        Some(Verdict::Draw) | None => Verdict::Draw,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;

    #[rstest]
    #[case::completing_a_line_wins_at_once(&[1, 4, 2, 5], 3, Verdict::Win(1))]
    #[case::filling_the_board_draws(&DRAWN[..8], 9, Verdict::Draw)]
    #[case::ignoring_a_threat_loses(&[1, 4, 2, 5], 7, Verdict::Loss(2))]
    #[case::blocking_holds_the_draw(&[1, 4, 2, 5], 6, Verdict::Draw)]
    #[case::a_fork_wins_in_three(&[1, 2, 5, 9], 7, Verdict::Win(3))]
    #[case::allowing_a_fork_loses_in_four(&[1, 5, 9], 3, Verdict::Loss(4))]
    fn a_move_is_rated_by_the_best_reply(
        #[case] before: &[usize],
        #[case] number: usize,
        #[case] verdict: Verdict,
    ) {
        assert_eq!(rate(&game_after(before), cell(number)), Some(verdict));
    }

    #[test]
    fn a_finished_game_has_no_moves() {
        assert_eq!(rate_moves(&game_after(FIRST_WINS)), []);
    }
}

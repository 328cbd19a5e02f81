use tictactoe::entities::{Board, Mark, Position};

use super::verdict::Verdict;

/// The best move for this mark, and what it leads to. A full board has none.
pub fn best_move(board: &Board, mark: Mark) -> Option<(Position, Verdict)> {
    let rated = |position| Some((position, rate(board, mark, position)?));
    let moves = Position::all().filter_map(rated);
    moves.max_by_key(|(_, verdict)| verdict.score())
}

/// What this move leads to, or `None` if its cell is taken.
fn rate(board: &Board, mark: Mark, position: Position) -> Option<Verdict> {
    let mut next = board.clone();
    next.place(mark, position).ok()?;
    if next.has_line(mark) {
        return Some(Verdict::Win(1));
    }
    Some(match best_move(&next, mark.other()) {
        Some((_, Verdict::Win(moves))) => Verdict::Loss(moves + 1),
        Some((_, Verdict::Loss(moves))) => Verdict::Win(moves + 1),
        Some((_, Verdict::Draw)) | None => Verdict::Draw,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Rates the last of these moves. X makes the first.
    fn rate_last(numbers: &[usize]) -> Option<Verdict> {
        let cell = |number: &usize| Position::numbered(*number).unwrap();
        let (last, earlier) = numbers.split_last().unwrap();
        let mut board = Board::default();
        let mut mark = Mark::X;
        for number in earlier {
            board.place(mark, cell(number)).unwrap();
            mark = mark.other();
        }
        rate(&board, mark, cell(last))
    }

    #[rstest]
    #[case::completing_a_line_wins(&[1, 4, 2, 5, 3], Some(Verdict::Win(1)))]
    #[case::filling_the_board_draws(&[1, 2, 3, 5, 4, 6, 8, 7, 9], Some(Verdict::Draw))]
    #[case::a_taken_cell_is_no_move(&[5, 5], None)]
    fn a_move_is_rated_by_what_it_does(#[case] moves: &[usize], #[case] verdict: Option<Verdict>) {
        assert_eq!(rate_last(moves), verdict);
    }

    #[rstest]
    #[case::ignoring_a_threat_loses(&[1, 4, 2, 5, 7], Verdict::Loss(2))]
    #[case::blocking_holds_the_draw(&[1, 4, 2, 5, 6], Verdict::Draw)]
    #[case::two_threats_at_once_win(&[1, 2, 5, 9, 7], Verdict::Win(3))]
    #[case::allowing_two_threats_loses(&[1, 5, 9, 3], Verdict::Loss(4))]
    fn a_move_is_rated_by_the_best_reply(#[case] moves: &[usize], #[case] verdict: Verdict) {
        assert_eq!(rate_last(moves), Some(verdict));
    }
}

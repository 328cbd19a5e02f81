//! What anyone can see at a glance. It tries marks on a copy of the board, so no rule is repeated.

use crate::entities::{Board, Mark, Position};

/// The board with one more mark on it, if the cell is free.
pub fn with_mark(board: &Board, mark: Mark, position: Position) -> Option<Board> {
    let mut board = board.clone();
    board.place(mark, position).ok()?;
    Some(board)
}

/// Whether a mark here would make two threats, of which only one can be blocked.
pub fn is_fork(board: &Board, mark: Mark, position: Position) -> bool {
    let Some(after) = with_mark(board, mark, position) else {
        return false;
    };
    let nearby = after
        .free_positions()
        .filter(|&cell| could_share_a_line(board, position, cell));
    nearby.filter(|&cell| after.would_win(mark, cell)).count() >= 2
}

/// In half cells, as the centre of an even side lies between two.
pub fn distance_from_centre(position: Position) -> usize {
    let size = position.size();
    (2 * position.row()).abs_diff(size.height() + 1)
        + (2 * position.column()).abs_diff(size.width() + 1)
}

fn could_share_a_line(board: &Board, a: Position, b: Position) -> bool {
    let (rows, columns) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    (rows == 0 || columns == 0 || rows == columns)
        && rows.max(columns) < board.rules().line_length()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::examples::{cell, game_after};

    #[test]
    fn a_winning_cell_completes_a_line() {
        let game = game_after(&[1, 4, 2, 5]);
        assert_eq!(game.board().winning_cells(Mark::X), [cell(3)]);
        assert_eq!(game.board().winning_cells(Mark::O), [cell(6)]);
    }

    #[test]
    fn a_fork_threatens_two_cells_at_once() {
        let game = game_after(&[1, 5, 9]);
        let forks = game
            .board()
            .free_positions()
            .filter(|&cell| is_fork(game.board(), Mark::X, cell));
        assert_eq!(Vec::from_iter(forks), [cell(3), cell(7)]);
    }
}

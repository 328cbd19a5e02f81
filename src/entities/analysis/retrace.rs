//! From a board back to a game. `Game` is the judge of what is possible, so no rule is repeated.

use alloc::vec::Vec;

use crate::entities::{Board, Game, Mark, Position};

/// Why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// This mark has had more turns than its share.
    TooMany(Mark),
    /// In whatever order the marks were made, one came after a line was complete.
    PlayedOn,
}

/// A game that ends on this board.
pub fn retrace(board: &Board) -> Result<Game, Impossible> {
    let moves = alternate(board)?;
    // Only the last move can matter: if there is no line before it, there was none earlier either.
    let last = moves.len().saturating_sub(1);
    let ending_on = |index| {
        let mut moves = moves.clone();
        if index != last {
            moves.swap(index, last);
        }
        Game::replay(board.rules(), &moves).ok()
    };
    let mut of_the_last_mover = (0..last).rev().skip(1).step_by(2);
    ending_on(last)
        .or_else(|| of_the_last_mover.find_map(ending_on))
        .ok_or(Impossible::PlayedOn)
}

/// A game before each of its moves and after the last, without any concession that followed.
pub fn stages(game: &Game) -> Vec<Game> {
    let after = |count| Game::replay(game.rules(), &game.moves()[..count]).ok();
    (0..=game.moves().len()).filter_map(after).collect()
}

/// The marked cells, in an order that takes turns.
fn alternate(board: &Board) -> Result<Vec<Position>, Impossible> {
    let cells_of = |mark| {
        Vec::from_iter(
            Position::all(board.size()).filter(|&cell| board.mark_at(cell) == Some(mark)),
        )
    };
    let first = board.rules().first();
    let (firsts, seconds) = (cells_of(first), cells_of(first.other()));
    match firsts.len().checked_sub(seconds.len()) {
        Some(0 | 1) => {
            let rounds = firsts
                .iter()
                .enumerate()
                .flat_map(|(round, cell)| [Some(cell), seconds.get(round)]);
            Ok(rounds.flatten().copied().collect())
        }
        Some(_) => Err(Impossible::TooMany(first)),
        None => Err(Impossible::TooMany(first.other())),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::{Rules, Size};

    /// Three in a row on a board such as `XO./.X./...`.
    fn board(rows: &str, first: Mark) -> Board {
        let rows = Vec::from_iter(rows.split('/'));
        let size = Size::new(rows[0].len(), rows.len()).unwrap();
        let rules = Rules::new(size).with_line_length(3).unwrap();
        let mut board = Board::new(rules.with_first(first));
        for (position, symbol) in Position::all(size).zip(rows.concat().chars()) {
            match symbol {
                'X' => board.place(Mark::X, position).unwrap(),
                'O' => board.place(Mark::O, position).unwrap(),
                _ => {}
            }
        }
        board
    }

    #[rstest]
    #[case::in_mid_game("XO./.X./...", Mark::X)]
    #[case::o_started("OO./.X./...", Mark::O)]
    #[case::two_lines_that_cross("XXX/XOO/XOO", Mark::X)]
    #[case::a_long_line_closed_in_the_middle("XXXXX/OO.OO/.....", Mark::X)]
    fn a_possible_board_gives_a_game_that_reaches_it(#[case] rows: &str, #[case] first: Mark) {
        assert_eq!(
            retrace(&board(rows, first)).unwrap().board(),
            &board(rows, first)
        );
    }

    #[rstest]
    #[case::x_went_twice("XX./.../...", Impossible::TooMany(Mark::X))]
    #[case::o_started("O../.../...", Impossible::TooMany(Mark::O))]
    #[case::both_have_lines("XXX/OOO/X..", Impossible::PlayedOn)]
    #[case::the_loser_moved_last("XXX/OO./.O.", Impossible::PlayedOn)]
    #[case::two_lines_apart("XXX.O/OO.OO/XXX..", Impossible::PlayedOn)]
    #[case::too_long_for_one_move("XXXXXX/OO.OO./.....O", Impossible::PlayedOn)]
    fn an_impossible_board_says_why(#[case] rows: &str, #[case] why: Impossible) {
        assert_eq!(retrace(&board(rows, Mark::X)), Err(why));
    }

    #[test]
    fn of_the_19_683_ways_to_fill_the_board_5_478_are_possible() {
        let filling = |ways: usize| {
            let symbol = |cell| ['.', 'X', 'O'][ways / 3_usize.pow(cell) % 3];
            [0..3, 3..6, 6..9]
                .map(|row| String::from_iter(row.map(symbol)))
                .join("/")
        };
        let possible = (0..19_683).filter(|&way| retrace(&board(&filling(way), Mark::X)).is_ok());
        assert_eq!(possible.count(), 5_478);
    }
}

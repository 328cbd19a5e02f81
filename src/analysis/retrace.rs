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
    let Some(last) = moves.len().checked_sub(1) else {
        return Ok(Game::new(board.rules()));
    };
    // Only which move came last can matter: if there is no line before it, there was none earlier
    // either. So try each of the last mover's marks in that place.
    for candidate in (0..=last).rev().step_by(2) {
        let mut order = moves.clone();
        order.swap(candidate, last);
        if let Ok(game) = Game::replay(board.rules(), &order) {
            return Ok(game);
        }
    }
    Err(Impossible::PlayedOn)
}

/// A game before each of its moves and after the last, without any concession that followed.
pub fn stages(game: &Game) -> Vec<Game> {
    let mut stages = Vec::new();
    for count in 0..=game.moves().len() {
        if let Ok(stage) = Game::replay(game.rules(), &game.moves()[..count]) {
            stages.push(stage);
        }
    }
    stages
}

/// The marked cells, in an order that takes turns.
fn alternate(board: &Board) -> Result<Vec<Position>, Impossible> {
    let first = board.rules().first();
    let firsts = cells_of(first, board);
    let seconds = cells_of(first.other(), board);
    if firsts.len() > seconds.len() + 1 {
        return Err(Impossible::TooMany(first));
    }
    if seconds.len() > firsts.len() {
        return Err(Impossible::TooMany(first.other()));
    }
    let mut moves = Vec::new();
    for (round, &cell) in firsts.iter().enumerate() {
        moves.push(cell);
        if let Some(&reply) = seconds.get(round) {
            moves.push(reply);
        }
    }
    Ok(moves)
}

fn cells_of(mark: Mark, board: &Board) -> Vec<Position> {
    Position::all(board.size())
        .filter(|&cell| board.mark_at(cell) == Some(mark))
        .collect()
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
}

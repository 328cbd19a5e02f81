//! Short ways to say a position in the search's tests.

use std::time::Duration;

use super::Budget;
use crate::entities::{Game, Mark, Position, Rules, Size};

/// An empty board.
pub fn empty(width: usize, height: usize, line_length: usize) -> Game {
    let rules = Rules::new(Size::new(width, height).unwrap());
    Game::new(rules.with_line_length(line_length).unwrap())
}

/// The game that reaches a board such as `XX./OO./...`, with X first.
pub fn drawn_as(board: &str, line_length: usize) -> Game {
    let rows = Vec::from_iter(board.split('/'));
    let game = empty(rows[0].len(), rows.len(), line_length);
    let cells = rows.concat();
    let numbers = |mark| Vec::from_iter(cells.match_indices(mark).map(|(index, _)| index + 1));
    with_marks(game, &numbers('X'), &numbers('O'))
}

/// Five in a row on 19x19, with the marks at these rows and columns.
pub fn on_19x19(x: &[(usize, usize)], o: &[(usize, usize)]) -> Game {
    let numbers = |cells: &[_]| Vec::from_iter(cells.iter().copied().map(number_on_19x19));
    with_marks(empty(19, 19, 5), &numbers(x), &numbers(o))
}

/// The number of a cell of the 19x19 board.
pub fn number_on_19x19((row, column): (usize, usize)) -> usize {
    (row - 1) * 19 + column
}

fn with_marks(mut game: Game, x: &[usize], o: &[usize]) -> Game {
    for turn in 0..x.len() + o.len() {
        let (mark, numbers) = [(Mark::X, x), (Mark::O, o)][turn % 2];
        let position = Position::numbered(numbers[turn / 2], game.board().size());
        game.play(mark, position.unwrap()).unwrap();
    }
    game
}

/// The numbers of some cells.
pub fn numbers(positions: &[Position]) -> Vec<usize> {
    positions.iter().map(|cell| cell.number()).collect()
}

/// A budget that never ends.
pub fn endless() -> Budget {
    Budget::of(Duration::MAX)
}

/// A budget that has ended.
pub fn spent() -> Budget {
    Budget::of(Duration::ZERO)
}

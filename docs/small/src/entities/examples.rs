//! Short ways for a test to set the scene.

use super::{Game, Mark, Player, Position};

pub const X_WINS: &[usize] = &[1, 4, 2, 5, 3];
pub const O_WINS: &[usize] = &[1, 2, 4, 5, 9, 8];
pub const DRAWN: &[usize] = &[1, 2, 3, 5, 4, 6, 8, 7, 9];

pub fn cell(number: usize) -> Position {
    Position::numbered(number).unwrap()
}

pub fn red() -> Player {
    Player::named("Red")
}

pub fn blue() -> Player {
    Player::named("Blue")
}

/// The game after moves on these cells. Red is X, and starts.
pub fn game_after(numbers: &[usize]) -> Game {
    let mut game = Game::new(red(), blue(), Mark::X);
    let mut mark = Mark::X;
    for &number in numbers {
        game.play(mark, cell(number)).unwrap();
        mark = mark.other();
    }
    game
}

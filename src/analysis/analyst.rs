use alloc::vec::Vec;

use crate::analysis::{Value, Verdict};
use crate::boundaries::Why;
use crate::entities::{Game, Position};

/// Someone who can work a game out to its end. An analyst keeps its own time, as the core has no clock.
///
/// Every answer is `None` for a game that is over, and a proof is also `None` once time is up.
#[cfg_attr(test, mockall::automock)]
pub trait Analyst {
    /// Proves the value of the game for the side to move, and gives a move that keeps it.
    fn solve(&mut self, game: &Game, effort: Effort) -> Option<(Value, Position)>;

    /// Proves what each free cell leads to, in ascending order.
    fn rate_moves(&mut self, game: &Game) -> Option<Vec<(Position, Verdict)>>;

    /// The move that looks best. It proves nothing, and there is time for it after the last proof.
    fn guess(&mut self, game: &Game) -> Option<Position>;

    /// Why a move is good, in a game that has this value or none that is proved.
    fn reason(&mut self, game: &Game, position: Position, value: Option<Value>) -> Why;
}

/// How much of its time an analyst may spend on one proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// So little that there is time to glance at every move of a game.
    Glance,
    /// All that is left.
    Full,
}

use alloc::collections::VecDeque;

use anyhow::Result;

use crate::entities::{Board, Mark, Player, Position, Refusal};

/// Where the players' answers come from.
#[cfg_attr(test, mockall::automock)]
pub trait InputSource {
    /// Waits for one answer, or returns `None` if input has ended.
    /// An error means that reading has failed, and ends the game.
    fn answer(&mut self, question: &Question) -> Result<Option<Request>>;
}

/// What the core wants to know, with all that is needed to ask it.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Who plays this mark?
    Player(Mark),
    /// Which mark moves first?
    First,
    /// Where does the next mark go?
    Move {
        player: Player,
        mark: Mark,
        board: Board,
    },
}

/// An answer, with no trace of how it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Player(Player),
    /// The mark that moves first, or `None` to toss a coin.
    First(Option<Mark>),
    Move(Position),
    /// The input could not be made into an answer, for this reason.
    Invalid(Refusal),
}

/// The simplest input source is a script: a queue of answers, which a test can fill beforehand.
impl InputSource for VecDeque<Request> {
    fn answer(&mut self, _: &Question) -> Result<Option<Request>> {
        Ok(self.pop_front())
    }
}

use alloc::vec::Vec;

use anyhow::Result;

use super::Question;
use crate::entities::{Mark, Player, Position, Refusal};

/// Where the core reports what has happened.
#[cfg_attr(test, mockall::automock)]
pub trait Presenter {
    /// Shows, sends or records one event. An error means that output has failed, and ends the game.
    fn present(&mut self, event: Event) -> Result<()>;
}

/// Something that has happened. It is plain data: the words are for each presenter to choose.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// An answer is about to be read.
    Asked(Question),
    Moved {
        player: Player,
        mark: Mark,
        position: Position,
    },
    /// A move was refused, and nothing has changed.
    Rejected(Refusal),
    /// The game is over. A draw has no winner.
    Ended { winner: Option<Player> },
    /// Input ended before the game did.
    Abandoned,
}

/// The simplest presenter is a list, which a test can read afterwards.
impl Presenter for Vec<Event> {
    fn present(&mut self, event: Event) -> Result<()> {
        self.push(event);
        Ok(())
    }
}

//! A round robin, whose games go through the same boundaries as any other game.
//!
//! It uses the three rings, and no IO.

mod play_tournament;
mod tally;

pub use play_tournament::PlayTournament;
pub use tally::{Entry, Tally};

//! Studying a board or a game: which boards can be reached, and what each move is worth.
//!
//! The use cases are [`AnalyzeBoard`] and [`ReviewGame`], and their one boundary is [`Analyst`].
//! They change no match, so each returns what it has found. They use the three rings, and no IO.

mod analyst;
mod analyze_board;
mod oversight;
mod retrace;
mod review_game;
mod verdict;

#[cfg(test)]
pub(crate) use analyst::MockAnalyst;
pub use analyst::{Analyst, Effort};
pub use analyze_board::{AnalyzeBoard, Finding, Outlook};
pub use oversight::Oversight;
pub use retrace::{Impossible, retrace, stages};
pub use review_game::{ReviewGame, ReviewedMove};
pub use verdict::{Value, Verdict};

//! What studying a game adds: which boards can be reached, and what a move is worth.

mod oversight;
mod retrace;
mod verdict;

pub use oversight::Oversight;
pub use retrace::{Impossible, retrace, stages};
pub use verdict::{Value, Verdict};

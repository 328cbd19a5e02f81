//! Looking ahead: which moves win, draw or lose.

mod verdict;

#[cfg(test)]
mod minimax;

pub use verdict::{Value, Verdict};

//! The exact solver. What it says is proved; when it cannot finish, it says nothing.
//!
//! Read `duel` for the question it asks, `proof` for the search, and `root` for how the answers
//! become values and distances. Each other file is one way to search less.

mod cells;
mod duel;
mod forks;
mod lines;
mod pairing;
mod potential;
mod proof;
mod ranking;
mod root;
mod table;

pub use cells::Cells;
pub use proof::Prover;
pub use root::Root;
pub use table::Table;

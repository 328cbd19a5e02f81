//! The computer: an input source and an adviser like any other. It must not know a front end.

pub mod search;

mod levels;
mod tactics;

pub use levels::Brain;

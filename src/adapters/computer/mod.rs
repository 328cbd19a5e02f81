//! The computer player.

pub mod search;

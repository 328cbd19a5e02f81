//! A seat at a server, seen from a terminal. It uses the public protocol alone, and knows no front end.
//!
//! A thread keeps the `line` up. The [`Client`] has what arrives `read` into reports for the core's
//! `FollowMatch`, and has what that wants to say put into words by `write`. Nothing here knows the game.

mod address;
mod client;
mod line;
mod read;
mod write;

pub use address::Address;
pub use client::{Client, News, Notice};
pub use line::Signal;

use crate::entities::{Name, Rules};

/// Whom a player has come to play.
#[derive(Clone, Debug)]
pub struct Visit {
    /// Where. An invitation link is accepted.
    pub address: Address,
    /// What the player is called.
    pub name: Name,
    /// The board to search for or to invite to.
    pub rules: Rules,
    /// Whether to invite a friend, in place of searching.
    pub invites: bool,
}

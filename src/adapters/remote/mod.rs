//! A seat at a server, seen from a terminal. It uses the public protocol alone, and knows no front end.
//!
//! A thread keeps the `line` up. The [`RemoteMatch`] has what arrives `read` into reports for the core's
//! `FollowMatch`, and has what that wants to say put into words by `write`. Nothing here knows the game.

mod address;
mod line;
mod notice;
mod read;
mod remote_match;
mod ticket;
mod ticket_file;
mod write;

pub use address::Address;
pub use line::Signal;
pub use notice::{Notice, refusal_in_words, time_in_words};
pub use remote_match::{News, RemoteMatch};
pub use ticket::Ticket;
pub use ticket_file::{TicketFile, ticket_for, ticket_newer_than};

use std::num::NonZeroU32;

use crate::adapters::storage::records::Files;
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
    /// The match ends after so many games.
    pub games: Option<NonZeroU32>,
}

/// What is kept of a match on this machine. The default is nothing.
#[derive(Debug, Default)]
pub struct Kept {
    /// The record, for `save` and `review`.
    pub files: Option<Files>,
    /// The way back to a game in play. If it holds a ticket already, that game goes on.
    pub ticket: Option<TicketFile>,
}

//! What an adapter says of a connection. The host never asks what kind of program is behind it.

use core::time::Duration;

use crate::online::entities::Visitor;

/// A visitor who is connected, and what they want of the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client {
    /// Who it is.
    pub visitor: Visitor,
    /// Whether they sent a key, by which the host knows them again on a new connection. If so,
    /// their seat or invitation is reserved for them, and they have a limited time for each move.
    pub has_key: bool,
    /// Whether to tell them of an offer of a rematch, an opponent who moves on, and a lost seat.
    pub wants_notices: bool,
    /// Whether to look for the move that lost a game.
    pub wants_reviews: bool,
    /// Whether they send a message when their view asks if they are there. If so, a connection,
    /// open or new, is not taken for a person.
    pub answers_roll_call: bool,
    /// How long a result stays before the next game starts by itself, in a match that keeps its
    /// marks. A loss that can be tried again always waits. With `None`, so does every result.
    pub pause: Option<Duration>,
}

//! What an adapter says of a connection. The host never asks what kind of program is behind it.

use core::time::Duration;

use crate::entities::online::Visitor;

/// A visitor who is connected, and what they want of the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client {
    /// Who it is.
    pub visitor: Visitor,
    /// Whether they are the same visitor on every connection. If so, their seat or invitation is
    /// reserved for them, and they have a limited time for each move.
    pub has_key: bool,
    /// Whether to tell them of an offer of a rematch, an opponent who moves on, and a lost seat.
    pub wants_notices: bool,
    /// Whether to look for the move that lost a game.
    pub wants_reviews: bool,
    /// Whether they send a message when their view asks if they are there. If so, an open
    /// connection is not taken for a person.
    pub answers_roll_call: bool,
    /// With a pause, a match that keeps its marks goes on by itself. Without one, they must ask.
    pub pause: Option<Pause>,
}

/// How long a result stays before the next game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// After a loss that this visitor can try again.
    pub after_a_loss: Duration,
    /// After any other.
    pub otherwise: Duration,
}

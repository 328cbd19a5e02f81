//! What is kept for a visitor with a key, who may be away when they are needed.

use super::{Code, Token};
use crate::entities::{Player, Rules};

/// What a visitor with a key has to come back to. Each has at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reservation {
    /// Nobody has accepted their invitation yet.
    Invitation(Invitation),
    /// They have a seat at a table.
    Seat(ReservedSeat),
}

/// An offer of a game to whoever brings its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Who makes the offer.
    pub player: Player,
    /// What is to be played.
    pub rules: Rules,
    /// What the friend must bring.
    pub code: Code,
}

/// A seat that a key leads back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReservedSeat {
    /// Which seat it is.
    pub token: Token,
    /// Whether the game is by invitation, and its players have yet to be at the board together.
    pub is_awaited: bool,
}

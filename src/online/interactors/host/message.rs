//! What goes into the host.

use crate::boundaries::Intent;
use crate::entities::{Player, Refusal, Rotation, Rules};
use crate::interactors::StartGame;
use crate::online::entities::{Code, Token};

/// What a visitor can ask of the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Find me anyone who wants these rules.
    Search(Player, Rules),
    /// Give me a code for a friend.
    Invite(Player, Rules),
    /// Seat me with whoever gave out this code. `None` is a code that cannot be anyone's.
    Join(Player, Option<Code>),
    /// Withdraw my search or invitation.
    Cancel,
    /// Start a match at my own screen: against the computer, or between two people who share it.
    Start(StartGame, Rotation),
    /// Give me the seat of this token. `None` is a token that cannot be anyone's.
    Resume(Option<Token>),
    /// Put my mark on the cell with this number. Only the table knows which position that is.
    Move(usize),
    /// This is what I want of my match.
    Intent(Intent),
    /// My opponent has run out of time.
    Claim,
    /// I am looking at the board. Any other message says so too.
    Here,
    /// What was sent could not be made into a message, for this reason.
    Invalid(Refusal),
}

//! Finding out that two players are at the board together. An open connection does not show that:
//! the phone behind it may have lost its signal, or be in a pocket.

use alloc::collections::BTreeMap;
use core::time::Duration;

use super::client::Client;
use crate::entities::online::{Moment, Token};

/// For how long a message shows that its sender is there, if they could be asked again.
const FRESH_FOR: Duration = Duration::from_secs(5);

/// The last sign of life from each seat, on its present connection.
#[derive(Debug, Default)]
pub(super) struct RollCall {
    signs: BTreeMap<Token, Sign>,
}

#[derive(Clone, Copy, Debug)]
struct Sign {
    at: Moment,
    can_be_asked_again: bool,
}

impl RollCall {
    /// The client in this seat has connected, or has sent a message.
    pub fn hear(&mut self, token: Token, client: Client, now: Moment) {
        let sign = Sign {
            at: now,
            can_be_asked_again: client.answers_roll_call,
        };
        self.signs.insert(token, sign);
    }

    /// The client in this seat has gone.
    pub fn forget(&mut self, token: Token) {
        self.signs.remove(&token);
    }

    /// Whether someone is known to be in this seat now.
    pub fn is_there(&self, token: Token, now: Moment) -> bool {
        match self.signs.get(&token) {
            Some(sign) if sign.can_be_asked_again => now.since(sign.at) <= FRESH_FOR,
            Some(_) => true,
            None => false,
        }
    }

    /// Whether it is for this seat to answer, because the other has been heard from since it was.
    pub fn asks(&self, token: Token, other: Token) -> bool {
        match (self.signs.get(&token), self.signs.get(&other)) {
            (Some(own), Some(theirs)) => own.at < theirs.at,
            (None, Some(_)) => true,
            (_, None) => false,
        }
    }
}

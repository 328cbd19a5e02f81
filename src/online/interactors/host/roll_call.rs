//! Finding out that two players are at the board together. An open connection does not show that:
//! the phone behind it may have lost its signal, or be in a pocket.

use alloc::collections::BTreeMap;
use core::time::Duration;

use super::client::Client;
use crate::online::entities::{Moment, Token};

/// After this long, a message no longer proves that its sender is there. That holds only for a
/// client that answers roll calls: any other cannot be asked again, so its connection has to do.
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
    /// The client in this seat has shown that someone is there.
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

    /// Whether this seat has given any sign on its present connection.
    pub fn has_heard(&self, token: Token) -> bool {
        self.signs.contains_key(&token)
    }

    /// Whether the other seat was heard from last, and so waits for an answer from this one.
    pub fn owes_an_answer(&self, token: Token, other: Token) -> bool {
        match (self.signs.get(&token), self.signs.get(&other)) {
            (Some(own), Some(theirs)) => own.at < theirs.at,
            (None, Some(_)) => true,
            (_, None) => false,
        }
    }
}

//! Who is connected, which seat each holds, and how to reach them.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::{self, Receiver, Sender};

use crate::entities::online::{Token, Visitor};

/// A client that falls this many events behind is dropped, and can resume when it has caught up.
const LONGEST_QUEUE: usize = 256;

/// The events that a connection has still to send. It closes if the client reads too slowly.
pub type Outbox = Receiver<Utf8Bytes>;

/// Whether a client wants the notices that only a screen has a use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notices {
    Wanted,
    Unwanted,
}

struct Guest {
    outbox: Option<Sender<Utf8Bytes>>,
    notices: Notices,
    token: Option<Token>,
}

#[derive(Default)]
pub struct Guests {
    guests: HashMap<Visitor, Guest>,
    holders: HashMap<Token, Visitor>,
    arrivals: u64,
}

impl Guests {
    pub fn arrive(&mut self, notices: Notices) -> (Visitor, Outbox) {
        self.arrivals += 1;
        let (visitor, (sender, outbox)) = (Visitor(self.arrivals), mpsc::channel(LONGEST_QUEUE));
        self.guests.insert(
            visitor,
            Guest {
                outbox: Some(sender),
                notices,
                token: None,
            },
        );
        (visitor, outbox)
    }

    pub fn depart(&mut self, visitor: Visitor) {
        self.stand(visitor);
        self.guests.remove(&visitor);
    }

    /// Gives a seat to a visitor, and returns whoever else held it until now.
    pub fn sit(&mut self, visitor: Visitor, token: Token) -> Option<Visitor> {
        let displaced = self.holder(token).filter(|&holder| holder != visitor);
        for sitter in displaced.into_iter().chain([visitor]) {
            self.stand(sitter);
        }
        self.guests.get_mut(&visitor)?.token = Some(token);
        self.holders.insert(token, visitor);
        displaced
    }

    /// Takes a visitor out of their seat, and returns its token.
    pub fn stand(&mut self, visitor: Visitor) -> Option<Token> {
        let token = self.guests.get_mut(&visitor)?.token.take()?;
        self.holders.remove(&token);
        Some(token)
    }

    pub fn token_of(&self, visitor: Visitor) -> Option<Token> {
        self.guests.get(&visitor)?.token
    }

    pub fn holder(&self, token: Token) -> Option<Visitor> {
        self.holders.get(&token).copied()
    }

    /// Never waits, so a slow reader cannot hold up anyone else.
    pub fn send(&mut self, visitor: Visitor, line: Utf8Bytes) {
        if let Some(guest) = self.guests.get_mut(&visitor) {
            guest
                .outbox
                .take_if(|outbox| outbox.try_send(line).is_err());
        }
    }

    pub fn wants_notices(&self, visitor: Visitor) -> bool {
        self.guests
            .get(&visitor)
            .is_some_and(|guest| guest.notices == Notices::Wanted)
    }
}

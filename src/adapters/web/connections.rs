//! How to reach each visitor who is connected.

use std::collections::HashMap;

use tokio::sync::mpsc::{self, Receiver, Sender};

use super::query::Query;
use crate::online::Visitor;

/// A client that falls this many events behind is dropped, and can resume when it has caught up.
const LONGEST_QUEUE: usize = 256;

/// One message. It is a small type because even an empty queue holds room for dozens.
pub type Text = Box<str>;

/// What a connection has still to send. It closes if the client reads too slowly, or is replaced.
pub type Outbox = Receiver<Text>;

/// One connection of a visitor, who with a key may have had others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConnectionId {
    pub visitor: Visitor,
    number: u64,
}

/// Messages that wait until what they tell of is on the disk, in order.
#[derive(Default)]
pub struct Held(Vec<(ConnectionId, Text)>);

#[derive(Default)]
pub struct Connections {
    open: HashMap<Visitor, (ConnectionId, Query, Option<Sender<Text>>)>,
    arrivals: u64,
    held: Held,
}

impl Connections {
    /// Adds a connection, and closes any other that has its key.
    pub fn open(&mut self, query: Query) -> (ConnectionId, Outbox) {
        self.arrivals += 1;
        let number = self.arrivals;
        let visitor = query.visitor.unwrap_or(Visitor(number));
        let (id, (sender, outbox)) = (
            ConnectionId { visitor, number },
            mpsc::channel(LONGEST_QUEUE),
        );
        self.open.insert(visitor, (id, query, Some(sender)));
        (id, outbox)
    }

    /// Whether a connection still speaks for its visitor.
    pub fn is_current(&self, id: ConnectionId) -> bool {
        self.open.get(&id.visitor).is_some_and(|it| it.0 == id)
    }

    pub fn close(&mut self, visitor: Visitor) {
        self.open.remove(&visitor);
    }

    pub fn query_of(&self, visitor: Visitor) -> Option<Query> {
        self.open.get(&visitor).map(|it| it.1)
    }

    /// Holds a message for the connection that this visitor has now.
    pub fn send(&mut self, visitor: Visitor, text: Text) {
        if let Some(&(id, ..)) = self.open.get(&visitor) {
            self.held.0.push((id, text));
        }
    }

    pub fn take_held(&mut self) -> Held {
        std::mem::take(&mut self.held)
    }

    /// Never waits, so a slow reader cannot hold up anyone else.
    pub fn deliver(&mut self, held: Held) {
        for (id, text) in held.0 {
            if let Some((current, _, sender)) = self.open.get_mut(&id.visitor)
                && *current == id
            {
                sender.take_if(|sender| sender.try_send(text).is_err());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_does_not_read_is_cut_off() {
        let mut connections = Connections::default();
        let (id, outbox) = connections.open(Query::read("").unwrap());
        (0..=LONGEST_QUEUE).for_each(|_| connections.send(id.visitor, "news".into()));
        let held = connections.take_held();
        connections.deliver(held);
        assert!(outbox.is_closed());
    }
}

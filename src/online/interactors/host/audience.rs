//! Who hears what.

use alloc::vec::Vec;
use core::time::Duration;

use super::client::Client;
use crate::boundaries::Event;
use crate::online::boundaries::OnlineEvent;
use crate::online::entities::{Token, Visitor};
use crate::online::interactors::open_table::OpenTable;

/// Those who are connected to one table, each with the token of their seat.
#[derive(Debug, Default)]
pub(super) struct Audience {
    members: Vec<(Token, Client)>,
}

impl Audience {
    /// Puts a client in a seat, and returns whoever was in it.
    pub fn add(&mut self, token: Token, client: Client) -> Option<Client> {
        let former = self.remove(token);
        // There are two at most, so room for more would be wasted at every table.
        self.members.reserve_exact(1);
        self.members.push((token, client));
        former
    }

    /// Empties a seat, and returns whoever was in it.
    pub fn remove(&mut self, token: Token) -> Option<Client> {
        let index = self.members.iter().position(|(seat, _)| *seat == token)?;
        let (_, client) = self.members.remove(index);
        Some(client)
    }

    pub fn visitors(&self) -> Vec<Visitor> {
        Vec::from_iter(self.clients().map(|client| client.visitor))
    }

    pub fn token_of(&self, visitor: Visitor) -> Option<Token> {
        let (token, _) = self.members.iter().find(|(_, it)| it.visitor == visitor)?;
        Some(*token)
    }

    pub fn client_in(&self, token: Token) -> Option<Client> {
        let (_, client) = self.members.iter().find(|(seat, _)| *seat == token)?;
        Some(*client)
    }

    pub fn wants_notices(&self) -> bool {
        self.clients().any(|client| client.wants_notices)
    }

    pub fn wants_reviews(&self) -> bool {
        self.clients().any(|client| client.wants_reviews)
    }

    /// The pause that someone wants before a next game, and the token of their seat.
    pub fn pause(&self) -> Option<(Token, Duration)> {
        for (token, client) in &self.members {
            if let Some(pause) = client.pause {
                return Some((*token, pause));
            }
        }
        None
    }

    /// Who is told of an event. `asker` holds the seat that brought it about, if a person did.
    pub fn hearers(
        &self,
        event: &OnlineEvent,
        asker: Option<Token>,
        table: &OpenTable,
    ) -> Vec<Visitor> {
        let mut hearers = Vec::new();
        for (token, client) in &self.members {
            let is_the_asker = asker == Some(*token);
            // Against the computer, a client with a key also hears that its move was not saved.
            let hears_refusals = is_the_asker || (client.has_key && !table.is_apart());
            let own = table.seats.mark_of(*token);
            let is_told = match event {
                OnlineEvent::Match(Event::Rejected(_)) | OnlineEvent::Refused(_) => hears_refusals,
                OnlineEvent::Match(Event::NowhereToSave | Event::Shown { .. }) => is_the_asker,
                OnlineEvent::Match(Event::Reviewed { .. } | Event::Retried { .. }) => {
                    client.wants_reviews
                }
                OnlineEvent::Match(
                    Event::Started { .. }
                    | Event::Moved { .. }
                    | Event::Hinted(_)
                    | Event::Undone(_)
                    | Event::Ended { .. }
                    | Event::Scored { .. },
                ) => true,
                // A table asks no questions, seats no bots, and writes no records.
                OnlineEvent::Match(
                    Event::Asked(_)
                    | Event::Helped(_)
                    | Event::Forfeited { .. }
                    | Event::Saved(_)
                    | Event::NotSaved(_),
                ) => false,
                // This holds a token, which nobody else may see.
                OnlineEvent::Seated(mark, _) => own == Some(*mark),
                OnlineEvent::Left(mark) | OnlineEvent::Back(mark) => own != Some(*mark),
                OnlineEvent::RematchOffered(mark) => own != Some(*mark) && client.wants_notices,
                // These are for someone who is at no table.
                OnlineEvent::Waiting(_) | OnlineEvent::Cancelled | OnlineEvent::Unseated => false,
            };
            if is_told {
                hearers.push(client.visitor);
            }
        }
        hearers
    }

    fn clients(&self) -> impl Iterator<Item = &Client> {
        self.members.iter().map(|(_, client)| client)
    }
}

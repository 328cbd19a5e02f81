//! Where the match is played. The screen is the same for both.

use anyhow::Result;

use super::local::Local;
use crate::adapters::remote::Client;
use crate::boundaries::{Event, Intent};
use crate::entities::Match;
use crate::interactors::Asker;

#[derive(Debug)]
pub enum Play {
    /// On this machine.
    Local(Box<Local>),
    /// On a server, whose answers come later, as messages.
    Remote(Box<Client>),
}

impl Play {
    /// Returns the events that come of an intent at once.
    pub fn handle_intent(&mut self, intent: Intent) -> Result<Vec<Event>> {
        match self {
            Self::Local(local) => local.handle_intent(intent),
            Self::Remote(client) => {
                let mut events = Vec::new();
                client.feed(|follow| follow.handle_intent(intent, &mut events))?;
                Ok(events)
            }
        }
    }

    /// The same for a claim on time. Only a server has a clock.
    pub fn handle_claim(&mut self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        if let Self::Remote(client) = self {
            client.feed(|follow| follow.handle_claim(&mut events))?;
        }
        Ok(events)
    }

    /// The match as it stands, and whom this screen speaks for in it.
    pub fn view(&self) -> Option<(&Match, Asker)> {
        match self {
            Self::Local(local) => Some((local.contest()?, Asker::Screen)),
            Self::Remote(client) => {
                let follow = client.follow();
                Some((follow.contest()?, Asker::Seat(follow.mark()?)))
            }
        }
    }
}

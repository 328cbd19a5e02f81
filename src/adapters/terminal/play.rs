//! Where the match is played. The screen is the same for both.

use anyhow::Result;

use super::local::Local;
use crate::adapters::remote::RemoteMatch;
use crate::boundaries::{Event, Intent};
use crate::entities::Match;
use crate::interactors::Asker;
use crate::interactors::follow::Time;

#[derive(Debug)]
pub enum Play {
    /// On this machine.
    Local(Box<Local>),
    /// On a server, whose answers come later, as messages.
    Remote(Box<RemoteMatch>),
}

impl Play {
    /// Returns the events that come of an intent at once.
    pub fn handle_intent(&mut self, intent: Intent) -> Result<Vec<Event>> {
        match self {
            Self::Local(local) => local.handle_intent(intent),
            Self::Remote(remote) => {
                let mut events = Vec::new();
                remote.feed(|follow, store| follow.handle_intent(intent, store, &mut events))?;
                Ok(events)
            }
        }
    }

    /// The same for a claim on time. Only a server has a clock.
    pub fn handle_claim(&mut self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        if let Self::Remote(remote) = self {
            remote.feed(|follow, _| follow.handle_claim(&mut events))?;
        }
        Ok(events)
    }

    /// How time stands, where there is a clock.
    pub fn time(&self) -> Option<Time> {
        match self {
            Self::Local(_) => None,
            Self::Remote(remote) => remote.time(),
        }
    }

    /// The match as it stands, and whom this screen speaks for in it.
    pub fn view(&self) -> Option<(&Match, Asker)> {
        match self {
            Self::Local(local) => Some((local.contest()?, Asker::Screen)),
            Self::Remote(remote) => {
                let follow = remote.follow();
                Some((follow.contest()?, Asker::Seat(follow.mark()?)))
            }
        }
    }
}

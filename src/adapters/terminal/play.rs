//! Where the match is played. The screen is the same for both.

use anyhow::Result;

use super::local::Local;
use crate::adapters::remote::{News, RemoteMatch};
use crate::boundaries::Intent;
use crate::entities::Match;
use crate::interactors::Asker;
use crate::online::follow::Time;

#[derive(Debug)]
pub enum Play {
    /// On this machine.
    Local(Box<Local>),
    /// On a server, whose answers come later, as messages.
    Remote(Box<RemoteMatch>),
}

impl Play {
    /// Returns the news that comes of an intent at once.
    pub fn handle_intent(&mut self, intent: Intent) -> Result<Vec<News>> {
        match self {
            Self::Local(local) => {
                let events = local.handle_intent(intent)?;
                Ok(events.into_iter().map(News::Event).collect())
            }
            Self::Remote(remote) => {
                let ((), news) = remote.feed(|follow, store, presenter| {
                    follow.handle_intent(intent, store, presenter)
                })?;
                Ok(news)
            }
        }
    }

    /// The same for a claim on time. Only a server has a clock.
    pub fn handle_claim(&mut self) -> Result<Vec<News>> {
        let Self::Remote(remote) = self else {
            return Ok(Vec::new());
        };
        let ((), news) = remote.feed(|follow, _, presenter| follow.handle_claim(presenter))?;
        Ok(news)
    }

    /// Whether quitting now would lose a game at a server.
    pub fn quitting_resigns(&self) -> bool {
        match self {
            Self::Local(_) => false,
            Self::Remote(remote) => remote.follow().quitting_resigns(),
        }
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

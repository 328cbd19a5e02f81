//! Who decides what comes of an intent.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Result;

use super::searcher::Searcher;
use super::settings::Keeping;
use crate::adapters::remote::Line;
use crate::boundaries::{Event, Found, Intent, Work};
use crate::entities::{Match, Refusal};
use crate::interactors::{Asker, Session};

#[derive(Debug)]
pub enum Referee {
    /// The core's session, with a thread for its searches.
    Here {
        session: Box<Session>,
        searcher: Searcher,
        keeping: Rc<RefCell<Keeping>>,
    },
    /// A server, whose events come later, as news.
    Server(Rc<Line>),
}

impl Referee {
    /// Returns the events that come of an intent at once.
    pub fn decide(&mut self, intent: Intent) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        match self {
            Self::Server(line) => {
                if !line.ask(&intent.into()) {
                    events.push(Event::Rejected(Refusal::NotAllowed));
                }
            }
            Self::Here {
                session, keeping, ..
            } => {
                let files = &mut keeping.borrow_mut().files;
                session.handle_intent(Asker::Screen, intent, files, &mut events)?;
            }
        }
        Ok(events)
    }

    /// Returns the events that come of a search's answer.
    pub fn found(&mut self, work: &Work, found: Found) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        if let Self::Here {
            session, keeping, ..
        } = self
        {
            session.handle_found(work, found, &mut keeping.borrow_mut().files, &mut events)?;
        }
        Ok(events)
    }

    /// Starts or stops a search, and returns the match as it now stands, if it is played here.
    pub fn catch_up(&mut self) -> Option<&Match> {
        let Self::Here {
            session, searcher, ..
        } = self
        else {
            return None;
        };
        if let Some(work) = session.poll_work() {
            searcher.switch_to(Some(work));
        } else if session.due_work().is_none() {
            searcher.switch_to(None);
        }
        Some(session.contest())
    }

    /// The session, so that another match can go into its record.
    pub fn into_session(self) -> Option<Session> {
        match self {
            Self::Here { session, .. } => Some(*session),
            Self::Server(_) => None,
        }
    }
}

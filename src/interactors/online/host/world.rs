//! What the host is lent for each call, and what it leaves behind.

use alloc::vec;
use alloc::vec::Vec;

use crate::boundaries::online::{HostStore, Secrets};
use crate::boundaries::{Chance, Event, Work};
use crate::entities::Refusal;
use crate::entities::online::{Moment, TableId, Visitor};

/// All that the host needs from outside, at one moment.
pub struct World<'a> {
    /// Where a change is kept before anyone is told.
    pub store: &'a mut dyn HostStore,
    /// Where tokens and codes come from.
    pub secrets: &'a mut dyn Secrets,
    /// The coin, for a game whose marks nobody has chosen.
    pub chance: &'a mut dyn Chance,
    /// Where the host leaves what has to be done.
    pub outbox: &'a mut Vec<Output>,
    /// The time.
    pub now: Moment,
}

/// What the host wants done.
#[derive(Debug)]
pub enum Output {
    /// Send this event to these visitors.
    Tell(Vec<Visitor>, Event),
    /// What these visitors may do has changed, though there is no event to tell of it.
    ViewChanged(Vec<Visitor>),
    /// Start this search, in place of any other for this table.
    Search(TableId, Work),
    /// The search for this table is no longer wanted.
    StopSearch(TableId),
    /// Log this failure of the store.
    Log(anyhow::Error),
}

/// Why what a visitor asked for was not done.
#[derive(Debug)]
pub(super) enum Failure {
    /// It may not be done.
    Refused(Refusal),
    /// The store, or the source of secrets, has failed.
    Broken(anyhow::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(error)
    }
}

impl World<'_> {
    pub(super) fn tell(&mut self, visitors: Vec<Visitor>, event: Event) {
        if !visitors.is_empty() {
            self.outbox.push(Output::Tell(visitors, event));
        }
    }

    pub(super) fn tell_one(&mut self, visitor: Visitor, event: Event) {
        self.tell(vec![visitor], event);
    }

    /// Tells a visitor of a refusal. If something has broken, they hear only that nothing was
    /// saved, and the cause goes to the log.
    pub(super) fn report(&mut self, visitor: Visitor, failure: Failure) {
        let refusal = match failure {
            Failure::Refused(refusal) => refusal,
            Failure::Broken(error) => {
                self.outbox.push(Output::Log(error));
                Refusal::NotSaved
            }
        };
        self.tell_one(visitor, Event::Rejected(refusal));
    }
}

//! What the host is given for each call, and what it asks the adapter to do afterwards.

use alloc::vec;
use alloc::vec::Vec;

use crate::boundaries::{Chance, Work};
use crate::entities::Refusal;
use crate::online::boundaries::{HostStore, OnlineEvent, Secrets};
use crate::online::entities::{AnyRefusal, Moment, OnlineRefusal, TableId, Visitor};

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
    Tell(Vec<Visitor>, OnlineEvent),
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
    Refused(AnyRefusal),
    /// The store, or the source of secrets, has failed.
    Broken(anyhow::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<OnlineRefusal> for Failure {
    fn from(refusal: OnlineRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<AnyRefusal> for Failure {
    fn from(refusal: AnyRefusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(error)
    }
}

impl World<'_> {
    pub(super) fn tell(&mut self, visitors: Vec<Visitor>, event: OnlineEvent) {
        if !visitors.is_empty() {
            self.outbox.push(Output::Tell(visitors, event));
        }
    }

    pub(super) fn tell_one(&mut self, visitor: Visitor, event: OnlineEvent) {
        self.tell(vec![visitor], event);
    }

    pub(super) fn tell_each(&mut self, visitor: Visitor, events: Vec<OnlineEvent>) {
        for event in events {
            self.tell_one(visitor, event);
        }
    }

    /// Tells a visitor of a refusal. If something has broken, they hear only that nothing was
    /// saved, and the cause goes to the log.
    pub(super) fn report(&mut self, visitor: Visitor, failure: Failure) {
        let refusal = match failure {
            Failure::Refused(refusal) => refusal,
            Failure::Broken(error) => {
                self.outbox.push(Output::Log(error));
                OnlineRefusal::NotSaved.into()
            }
        };
        self.tell_one(visitor, OnlineEvent::rejected(refusal));
    }
}

use core::time::Duration;

use crate::boundaries::Work;
use crate::entities::{Mark, Match};
use crate::interactors::{Asker, Session};
use crate::online::entities::{Moment, Presence, Seats, Table};

/// A [`Table`] in play. Its match now belongs to a [`Session`], as at any other front end.
///
/// [`AtTable`](super::AtTable) changes it.
#[derive(Clone, Debug)]
pub struct OpenTable {
    pub(super) session: Session,
    pub(super) seats: Seats,
    /// When the match last changed. The time for a move runs from here.
    pub(super) changed: Moment,
}

impl OpenTable {
    /// Takes up a table that is new, or that a store has loaded.
    pub fn new(table: Table, now: Moment) -> Self {
        Self {
            session: Session::from_match(table.contest),
            seats: table.seats,
            changed: now,
        }
    }

    /// The table as it stands, for a store.
    pub fn to_table(&self) -> Table {
        Table {
            contest: self.contest().clone(),
            seats: self.seats.clone(),
        }
    }

    /// The match being played.
    pub fn contest(&self) -> &Match {
        self.session.contest()
    }

    /// The search that is due, once, as [`Session::poll_work`] gives it.
    pub fn poll_work(&mut self) -> Option<Work> {
        self.session.poll_work()
    }

    /// The mark that has kept its opponent waiting for the whole grace time, if one has.
    pub fn overdue(&self, now: Moment, grace: Duration) -> Option<Mark> {
        if self.contest().game().is_over() {
            return None;
        }
        let presence = self.seats.presence();
        for mark in Mark::BOTH {
            if let Presence::AwaySince(since) = presence[mark]
                && presence[mark.other()] == Presence::Here
                && now.since(since) >= grace
            {
                return Some(mark);
            }
        }
        None
    }

    /// Whether two people play, each at a screen of their own.
    pub(super) fn is_apart(&self) -> bool {
        let players = self.contest().players();
        players.x.is_person() && players.o.is_person() && !self.seats.share_a_screen()
    }

    /// A person speaks for one seat against a distant opponent, and otherwise for the whole screen.
    pub(super) fn asker(&self, mark: Mark) -> Asker {
        if self.is_apart() {
            Asker::Seat(mark)
        } else {
            Asker::Screen
        }
    }
}

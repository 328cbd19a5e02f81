//! The time between two games of a match that goes on by itself.

use core::time::Duration;

use super::client::Pause;
use crate::boundaries::Intent;
use crate::entities::online::Moment;
use crate::interactors::Asker;
use crate::interactors::online::open_table::OpenTable;

/// How a result gives way to the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interval {
    /// There is nothing to learn from it, so the next game comes after this much longer.
    Short(Duration),
    /// It is a loss to read about and try again. The next game comes after this much longer, or when asked for.
    Long(Duration),
    /// The player has stayed to study it, so the next game comes only when asked for.
    Held,
}

impl Interval {
    /// The interval at a table, if its game is over.
    pub(super) fn at(table: &OpenTable, pause: Pause, is_held: bool, now: Moment) -> Option<Self> {
        if !table.contest().game().is_over() {
            return None;
        }
        let shown_for = now.since(table.changed);
        let situation = table.session.situation(Asker::Screen);
        Some(if is_held {
            Self::Held
        } else if situation.check(&Intent::Retry).is_ok() {
            Self::Long(pause.after_a_loss.saturating_sub(shown_for))
        } else {
            Self::Short(pause.otherwise.saturating_sub(shown_for))
        })
    }

    /// How long it is until the next game starts by itself, if it will.
    pub fn time_left(self) -> Option<Duration> {
        match self {
            Self::Short(left) | Self::Long(left) => Some(left),
            Self::Held => None,
        }
    }
}

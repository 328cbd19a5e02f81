//! Values for the unit tests of online play.

use core::time::Duration;

use super::{Moment, Secret, Table, TableId};
use crate::entities::{Match, PerMark};

/// So many seconds after the clock's origin.
pub fn second(seconds: u64) -> Moment {
    Moment(Duration::from_secs(seconds))
}

/// The secrets of the seats at every example table.
pub const SECRETS: PerMark<Secret> = PerMark {
    x: Secret(11),
    o: Secret(22),
};

/// Table 1, with this match on it and both players present.
pub fn table_of(contest: Match) -> Table {
    Table::new(TableId(1), contest, SECRETS)
}

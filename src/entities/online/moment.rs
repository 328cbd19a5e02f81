use core::time::Duration;

/// A point in time, as the time since 1970 began. The core has no clock: it is always told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

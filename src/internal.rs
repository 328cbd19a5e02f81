//! The one door to the parts of the core that are not published.
//!
//! The binary, the benchmarks and the tests in `tests/` are crates of their own, and come in here.
//! Nothing behind this door is promised to anyone else.

pub use crate::boundaries::online::{HostStore, Secrets};
pub use crate::entities::analysis::{Impossible, Oversight, Value, Verdict, retrace, stages};
pub use crate::entities::r#match::Marks;
pub use crate::entities::online::reservation::{Invitation, Reservation, ReservedSeat};
pub use crate::interactors::analysis::{AnalyzeBoard, Finding, Outlook, ReviewGame, ReviewedMove};
pub use crate::interactors::follow::{
    Failure, Flow, FollowMatch, Leaving, Outgoing, Prompter, Reading, Report, Time,
};
pub use crate::interactors::online::host::{
    Client, Host, Limits, Message, Output, Pause, Seating, View, World,
};
pub use crate::interactors::tournament::PlayTournament;

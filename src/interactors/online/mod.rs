//! The rules of playing at a distance. Like `TakeTurn`, each handles one request and returns.
//!
//! Visitors meet in the [`Lobby`]. Their match is played at an [`OpenTable`], and every change to it
//! goes through [`AtTable`]. None of these knows of a socket or a clock, so all are tested in memory
//! and on made-up time, most of them in `tests/host/`.

pub(crate) mod host;

mod at_table;
mod attendance;
mod open_table;
mod pairing;
mod rematch;

#[allow(deprecated)]
pub use super::deprecated::{Act, overdue};
pub use at_table::AtTable;
pub use open_table::OpenTable;
pub use pairing::{Lobby, Pairing, Wish};

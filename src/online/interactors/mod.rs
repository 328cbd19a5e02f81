//! The rules of playing at a distance. Like `TakeTurn`, each handles one request and returns.
//!
//! None knows of a socket or a clock, so all are tested in memory and on made-up time, most of them in
//! `tests/online/`.

pub mod follow;
pub mod host;

mod at_table;
mod attendance;
mod open_table;
mod pairing;
mod rematch;

pub use at_table::AtTable;
pub use open_table::OpenTable;
pub use pairing::{Lobby, Pairing, Wish};

//! What playing at a distance adds: a lobby to meet in, and tables that players can leave and return to.

pub(crate) mod reservation;
pub(crate) mod seats;

mod keys;
mod moment;
mod table;

pub use keys::{Code, Secret, TableId, Token, Visitor};
pub use moment::Moment;
pub use table::Table;

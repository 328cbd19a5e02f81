//! What playing at a distance adds: a lobby to meet in, and tables that players can leave and return to.

mod keys;
mod moment;
mod refusal;
mod reservation;
mod seats;
mod table;

pub use keys::{Code, Secret, TableId, Token, Visitor};
pub use moment::Moment;
pub use refusal::{AnyRefusal, OnlineRefusal};
pub use reservation::{Invitation, Reservation, ReservedSeat};
pub use seats::Presence;
pub(crate) use seats::{Screens, Seats};
pub use table::Table;

//! Play between people who are apart. It has entities, boundaries and interactors of its own, which
//! know the three rings, and no socket, wire format or clock.
//!
//! Visitors meet in the [`Lobby`]. Their match is played at an [`OpenTable`], and every change to it
//! goes through [`AtTable`]. The [`host`] runs all the tables of a server, and a client [`follow`]s one.

mod boundaries;
mod entities;
mod interactors;

pub use boundaries::{
    GameStore, HostStore, Journal, JournaledStore, OnlineEvent, OnlinePresenter, Revision, Secrets,
};
pub use entities::{
    AnyRefusal, Code, Invitation, Moment, OnlineRefusal, Presence, Reservation, ReservedSeat,
    Secret, Table, TableId, Token, Visitor,
};
pub use interactors::{AtTable, Lobby, OpenTable, Pairing, Wish, follow, host};

#[cfg(test)]
pub(crate) mod examples;
#[cfg(test)]
pub(crate) use boundaries::MockGameStore;

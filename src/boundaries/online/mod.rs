//! The boundaries that only playing at a distance needs.

pub(super) mod event;
pub(super) mod game_store;
mod host_store;
mod secrets;

pub use host_store::HostStore;
pub use secrets::Secrets;

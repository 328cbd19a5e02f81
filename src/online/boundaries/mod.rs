//! The boundaries that only playing at a distance needs.

mod event;
mod game_store;
mod host_store;
mod journal;
mod presenter;
mod secrets;

pub use event::OnlineEvent;
pub use game_store::GameStore;
#[cfg(test)]
pub use game_store::MockGameStore;
pub use host_store::HostStore;
pub use journal::{Journal, JournaledStore, Revision};
pub(super) use presenter::MatchEvents;
#[cfg(test)]
pub use presenter::MockOnlinePresenter;
pub use presenter::OnlinePresenter;
pub use secrets::Secrets;

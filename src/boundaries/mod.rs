//! The ports: traits that the interactors need from the world, and the plain data that crosses them.
//! They know the entities, and nothing of who implements them.

pub(crate) mod analysis;
#[doc(hidden)]
pub mod online;

mod adviser;
mod chance;
mod deprecated;
mod event;
mod input_source;
mod intent;
mod presenter;
mod question;
mod record_store;
mod request;
mod work;

pub use adviser::{Advice, Adviser, Mistake, Why};
pub use chance::Chance;
pub use event::Event;
pub use input_source::InputSource;
pub use intent::Intent;
pub use online::{event::OnlineEvent, game_store::GameStore};
pub use presenter::Presenter;
pub use question::Question;
pub use record_store::{NoStore, RecordStore};
pub use request::Request;
pub use work::{Found, Task, Work};

#[cfg(test)]
pub(crate) mod mocks;

//! The ports: traits that the interactors need from the world, and the plain data that crosses them.
//! They know the entities, and nothing of who implements them.

mod chance;
mod event;
mod presenter;

pub use chance::Chance;
pub use event::Event;
pub use presenter::Presenter;

#[cfg(test)]
pub(crate) mod mocks;

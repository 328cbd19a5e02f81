//! The use cases, one to a file. They know the entities and the boundaries, and never an adapter.
//!
//! Each is a struct that holds a request, with a `run` that handles it and returns. Read
//! [`TakeTurn`] first, and then [`Session`], through which every way of playing reaches them all.

pub(crate) mod analysis;
pub mod online;
pub(crate) mod tournament;

mod ask;
mod asker;
mod bots_turn;
mod concede;
mod deprecated;
mod explain_loss;
mod give_hint;
mod next_game;
mod permit;
mod play_game;
mod play_match;
mod reopen;
mod restart;
mod save_match;
mod search;
mod session;
mod setup;
mod situation;
mod start_game;
mod take_turn;
mod undo;

pub use ask::Stop;
pub use asker::Asker;
pub use deprecated::{Agenda, Dispatch};
pub use play_game::PlayGame;
pub use play_match::PlayMatch;
pub use session::Session;
pub use setup::Setup;
pub use situation::{Next, Situation};
pub use start_game::StartGame;
pub use take_turn::TakeTurn;
pub use undo::Undo;

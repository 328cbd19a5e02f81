//! The things of the game, with their rules. They know nothing outside this folder.

mod board;
#[cfg(test)]
pub mod examples;
mod game;
mod mark;
mod player;
mod position;
mod refusal;

pub use board::Board;
pub use game::{Game, Status};
pub use mark::Mark;
pub use player::Player;
pub use position::Position;
pub use refusal::Refusal;

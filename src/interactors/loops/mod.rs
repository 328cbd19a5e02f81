//! The loops for a front end that may wait. Each asks an `InputSource`, and hands the answer to a
//! `Session`. Read `PlayGame` first.

mod ask;
mod bots_turn;
mod play_game;
mod play_match;
mod setup;

pub use ask::Stop;
pub use play_game::PlayGame;
pub use play_match::PlayMatch;
pub use setup::Setup;

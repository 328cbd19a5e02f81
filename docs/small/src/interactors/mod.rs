//! The use cases. Each is one thing that a player wants done.
//! They call the entities and the boundaries, and know no screen, keyboard or sentence.

mod play_game;
mod start_game;
mod take_turn;

pub use play_game::PlayGame;
pub use start_game::StartGame;
pub use take_turn::TakeTurn;

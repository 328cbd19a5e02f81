//! The game's own things and their rules. The innermost ring: it knows nothing else.

mod board;
mod game;
mod mark;
mod r#match;
mod name;
mod per_mark;
mod player;
mod position;
mod record;
mod refusal;
mod rules;
mod score;
mod size;
mod status;

pub use board::{Board, DIRECTIONS};
pub use game::Game;
pub use mark::Mark;
pub use r#match::{Match, Rotation};
pub use name::Name;
pub use per_mark::PerMark;
pub use player::{Level, Player};
pub use position::Position;
pub use record::Record;
pub use refusal::Refusal;
pub use rules::Rules;
pub use score::Score;
pub use size::Size;
pub use status::{Concession, Status};

#[cfg(test)]
pub(crate) mod examples;

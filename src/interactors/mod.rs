//! The use cases, one to a file. They know the entities and the boundaries, and never an adapter.

mod take_turn;

pub use take_turn::TakeTurn;

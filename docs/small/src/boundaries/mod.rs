//! What the core needs from the world, as traits, and the plain data that crosses them.
//! They know the entities, and never who implements them.

mod chance;
mod input_source;
mod presenter;

pub use chance::*;
pub use input_source::*;
pub use presenter::*;

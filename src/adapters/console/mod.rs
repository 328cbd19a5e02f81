//! The line-by-line game: lines in, text out. It must not know another front end.

mod input;
mod lines;

pub use input::ConsoleInput;
pub use lines::Lines;

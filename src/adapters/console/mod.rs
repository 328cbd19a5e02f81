//! The line-by-line game: lines in, text out. It must not know another front end.

mod lines;

pub use lines::Lines;

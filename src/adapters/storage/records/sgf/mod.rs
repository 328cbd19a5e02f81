//! Records in the Smart Game Format. This is a stored format: what was ever written must stay readable.

mod main_line;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{read, without_utf16};
pub use write::{replacement, write, write_game};

/// The most bytes in a record.
pub const LARGEST: usize = 4 << 20;

/// SGF's number for five in a row.
const GOMOKU: i64 = 4;
/// Our own property for how many in a row win.
const LINE_LENGTH: &str = "INAROW";
/// Our own property for a game that is read in place of the one before it.
const REPLACES: &str = "REPLACES";

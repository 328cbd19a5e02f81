//! A [`Record`](crate::entities::Record) as text, in the Smart Game Format that `--save` writes and
//! `docs/records.md` describes. What any release has written stays readable.
//!
//! The players, the rules, the moves and the results come back, and the score follows from them. A
//! match that had a set length comes back without one.
//!
//! ```
//! use tictactoe::adapters::storage::sgf;
//! let record = sgf::read(b"(;GM[4]SZ[3]PB[Red]PW[computer:hard];B[bb];W[aa])")?;
//! assert_eq!(record.current().game().moves().len(), 2);
//!
//! let text = sgf::write(&record);
//! assert_eq!(sgf::read(text.as_bytes())?, record);
//! # Ok::<(), tictactoe::anyhow::Error>(())
//! ```

mod encoding;
mod entry;
mod games;
mod main_line;
mod misread;
mod moves;
mod players;
mod properties;
mod read;
mod remark;
mod result;
mod rules;
mod set_up;
mod slips;
#[cfg(test)]
mod tests;
mod write;

pub use read::read;
pub use remark::Remark;
pub use write::write;

pub(crate) use encoding::without_utf16;
pub(crate) use read::read_as;
pub(crate) use write::{replacement, write_game};

/// The most bytes that [`read()`] takes. A store should refuse to keep more, as it could not resume it.
pub const LARGEST: usize = 4 << 20;

/// SGF's number for five in a row.
const GOMOKU: i64 = 4;
/// Our own property for how many in a row win.
const LINE_LENGTH: &str = "INAROW";
/// Our own property for a game that is read in place of the one before it.
const REPLACES: &str = "REPLACES";
/// Our own property for the sides that bots played.
const BOTS: &str = "BOTS";

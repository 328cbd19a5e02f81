//! Starts, watches and kills other programs: bots, a kata's game, and the course's checks.
//!
//! `keeper` is a process between us and the program, which sees that nothing is left running. `kept`
//! is our end of it, and `piped` reads the program without ever trusting it. A binary that uses any
//! of them must begin with [`keep_if_asked`].

mod keeper;
mod kept;
mod piped;
mod words;

pub use keeper::{Ending, keep_if_asked};
pub use kept::Kept;
pub use piped::{Piped, Silence};
pub use words::split_command;

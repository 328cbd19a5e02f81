//! Other people's programs as players, which `docs/bots.md` describes. It knows no front end.
//!
//! `seats` is the input source and the presenter. `process` talks to one program.

mod command;
mod forfeit;
mod process;
mod seats;

pub use command::Bot;
pub use forfeit::Forfeit;
pub use seats::Bots;

//! The binary's own code. It knows every part, so that no part has to know another.
//!
//! `command` knows each command. Each command knows the shared modules, such as `flags`
//! and `keeping`, and no other command.

pub mod analyze;
mod bot_seat;
mod command;
pub mod exit;
mod flags;
#[cfg(feature = "remote")]
pub mod join;
mod keeping;
#[cfg(feature = "web")]
mod log;
mod machine;
pub mod play;
pub mod review;
pub mod scenario;
#[cfg(feature = "web")]
pub mod serve;
#[cfg(feature = "terminal")]
pub mod terminal;
#[cfg(feature = "bots")]
pub mod tournament;
mod trace;

pub use command::{Command, CommandLine};

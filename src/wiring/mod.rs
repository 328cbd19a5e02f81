//! The binary's own code. It knows every part, so that no part has to know another.

pub mod analyze;
pub mod exit;
mod flags;
pub mod play;
#[cfg(feature = "web")]
pub mod serve;
#[cfg(feature = "terminal")]
pub mod terminal;

pub use flags::{Command, Flags};

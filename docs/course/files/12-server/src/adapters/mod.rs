//! All of this lesson's work is here. The core needs no change.

pub mod message;
pub mod server;
pub mod stores;

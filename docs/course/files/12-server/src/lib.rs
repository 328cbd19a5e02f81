//! The core of the full game, with a small server and two stores for it.

extern crate alloc;

pub mod adapters;
pub mod boundaries;
pub mod entities;
pub mod interactors;

pub use anyhow;

//! Tic-tac-toe as a worked example of Entity-Boundary-Interactor, or hexagonal, architecture.
//!
//! Read it from the inside out. Each ring knows only those before it.
//!
//! 1. [`entities`]: the game's things and their rules.
//! 2. [`boundaries`]: the traits through which the use cases reach the world.
//! 3. [`interactors`]: the use cases.
//! 4. `adapters`: the world. Start with `adapters::scripted`, which plays a game in ten lines.
//!
//! The first three are the core, which builds without `std`. They hold one match on one machine.
//! [`online`], [`analysis`] and [`tournament`] stand beside them, and are as free of IO.
//!
//! To build a front end of your own, hold an [`interactors::Session`]. `docs/examples/chat` is a whole
//! one, with several rooms, the computer on a thread, and a store: `cargo run --example chat`.

// Without `std` there is no IO, clock or thread to reach for, so the compiler keeps the core pure.
#![cfg_attr(not(any(test, feature = "std")), no_std)]
// The core's quick tests skip `online`, `analysis` and `tournament`, so what only they use looks unused.
#![cfg_attr(all(test, not(feature = "std")), allow(dead_code, unused_imports))]
// Except in the adapters, every import and every case of a `match` is named.
#![warn(
    clippy::wildcard_enum_match_arm,
    clippy::wildcard_imports,
    clippy::enum_glob_use
)]

extern crate alloc;

#[cfg(feature = "std")]
#[allow(
    clippy::wildcard_enum_match_arm,
    clippy::wildcard_imports,
    clippy::enum_glob_use
)]
pub mod adapters;
pub mod boundaries;
pub mod entities;
pub mod interactors;
// The rooms beside the rings. They build without `std` too, but the quick tests of the core skip them.
#[cfg(any(feature = "std", not(test)))]
pub mod analysis;
#[cfg(any(feature = "std", not(test)))]
pub mod online;
#[cfg(any(feature = "std", not(test)))]
pub mod tournament;

/// The boundaries return its `Result`, so you can implement them without depending on it yourself.
pub use anyhow;

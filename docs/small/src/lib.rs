//! The core of the game: its rules and its use cases.
//!
//! It is built without `std`, so it cannot print, read a file or look at a clock.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

pub mod boundaries;
pub mod entities;
pub mod interactors;

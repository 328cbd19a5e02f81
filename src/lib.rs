//! Tic-tac-toe as a worked example of clean architecture.

// Without `std` there is no IO, clock or thread to reach for, so the compiler keeps the core pure.
#![cfg_attr(not(any(test, feature = "std")), no_std)]

extern crate alloc;

#[cfg(feature = "std")]
pub mod adapters;
pub mod boundaries;
pub mod entities;
pub mod interactors;

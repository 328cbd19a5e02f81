//! The computer: an input source and an adviser like any other. It must not know a front end.
//!
//! [`Computer`] makes moves, [`Coach`] gives hints, and [`Seats`] sends each question to the side
//! that it is for. Start with [`Seats`], which shows a bot of your own playing against `hard`.
//! A front end that holds a [`Session`](crate::interactors::Session) needs only [`Computer::search`].

// For the benchmarks.
#[doc(hidden)]
pub mod search;

mod analyst;
mod casual;
mod coach;
mod input;
#[cfg(any(feature = "terminal", feature = "web"))]
mod job;
mod levels;
mod opening;
mod tactics;
mod thinking;

pub use coach::Coach;
pub use input::{Computer, Seats};
pub use thinking::Thinking;

// For the binary's tournaments.
#[doc(hidden)]
pub use opening::random_opening;

#[cfg(any(feature = "console", feature = "web"))]
pub(crate) use analyst::TimedAnalyst;
#[cfg(feature = "web")]
pub(crate) use coach::FULL_REVIEW;
#[cfg(any(feature = "terminal", feature = "web"))]
pub(crate) use job::{Job, Wanted};
pub(crate) use levels::MoveChooser;

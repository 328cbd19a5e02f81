//! The line-by-line game: lines in, text out. It must not know another front end.

#[cfg(feature = "bots")]
#[doc(hidden)]
pub mod tournament;

mod analyze;
mod editor;
mod grid;
mod input;
#[cfg(feature = "remote")]
mod join;
mod lines;
mod near_miss;
mod presenter;
mod progress;
mod review;
#[cfg(feature = "remote")]
mod typing;

pub use input::ConsoleInput;
#[cfg(feature = "remote")]
#[doc(hidden)]
pub use join::Join;
pub use presenter::ConsolePresenter;

// For the binary's commands.
#[doc(hidden)]
pub use {
    analyze::Analyze,
    editor::Editor,
    lines::Lines,
    near_miss::NearMiss,
    review::{Review, read_moves},
};

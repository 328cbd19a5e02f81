//! The line-by-line game: lines in, text out. It must not know another front end.

#[cfg(feature = "bots")]
#[doc(hidden)]
pub mod tournament;

mod analyze;
mod editor;
mod grid;
#[cfg(feature = "remote")]
mod guest;
mod input;
mod lines;
mod near_miss;
mod presenter;
mod progress;
mod review;

#[cfg(feature = "remote")]
#[doc(hidden)]
pub use guest::Guest;
pub use input::ConsoleInput;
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

//! The line-by-line game: lines in, text out. It must not know another front end.

#[cfg(feature = "bots")]
#[doc(hidden)]
pub mod tournament;

mod analyze;
mod editor;
mod grid;
mod input;
#[cfg(feature = "remote")]
mod input_line;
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
pub use presenter::ConsolePresenter;
#[cfg(feature = "remote")]
#[doc(hidden)]
pub use {input_line::InputLine, join::Join, typing::Keyboard};

// For the binary's commands.
#[doc(hidden)]
pub use {
    analyze::Analyze,
    editor::Editor,
    lines::Lines,
    near_miss::NearMiss,
    review::{Review, read_moves},
};

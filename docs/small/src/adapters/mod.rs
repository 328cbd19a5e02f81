//! The boundaries, implemented for the real world. An adapter translates, and holds no rule.

mod console_input;
mod console_presenter;
mod dice;

pub use console_input::ConsoleInput;
pub use console_presenter::ConsolePresenter;
pub use dice::Dice;

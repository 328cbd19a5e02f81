//! The one queue that the screen waits on.

use std::ffi::c_int;

use ratatui::crossterm::event::Event as Input;

use crate::boundaries::Event;

/// Something for the screen's thread to act on.
#[derive(Debug)]
pub enum Message {
    /// A key, a click, or a new size.
    Input(Input),
    /// The use cases have something to show.
    Presented(Event),
    /// The worker is done: the last game is over, or it was told to stop.
    Finished,
    /// The program has been told to end.
    Ended(Exit),
    /// Another thread cannot go on.
    Failed(anyhow::Error),
}

/// Why the screen closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The players are done.
    Quit,
    /// This signal arrived, or would have outside raw mode.
    Signal(c_int),
}

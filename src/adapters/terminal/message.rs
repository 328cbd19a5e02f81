//! The one queue that the screen waits on.

use std::ffi::c_int;

use ratatui::crossterm::event::Event as Input;

use crate::adapters::remote::Signal;
use crate::boundaries::{Found, Work};

/// Something for the screen's thread to act on.
#[derive(Debug)]
pub enum Message {
    /// A key, a click, or a new size.
    Input(Input),
    /// The searcher has an answer to this work.
    Found(Box<Work>, Found),
    /// The line to a server has something to tell.
    Line(Signal),
    /// The program has been told to stop for now, or to go on.
    #[cfg_attr(not(unix), expect(dead_code))]
    Job(Job),
    /// The program has been told to end.
    #[cfg_attr(not(unix), expect(dead_code))]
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

/// What a shell's job control wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Ctrl-Z, which outside raw mode would stop all of the job's processes.
    StopAll,
    /// SIGTSTP.
    #[cfg_attr(not(unix), expect(dead_code))]
    Stop,
    /// SIGCONT.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continue,
}

//! A line that is edited at the foot of the terminal, while news is written above it.
//!
//! rustyline's own printer for this leaves keys that arrive together unread, such as a pasted move.
//! So the editor only reports its line here, and whoever writes draws that line again.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, Helper};

use super::editor::{Keyed, config, read_keys};

const PROMPT: &str = "> ";
const ERASE_THE_LINE: &str = "\r\x1b[K";
/// On a terminal that it does not support, the editor never draws.
const TIME_TO_DRAW: Duration = Duration::from_secs(1);

/// The line as the editor last drew it. Writing to this puts text above that line.
#[derive(Clone, Debug, Default)]
pub struct InputLine(Arc<(Mutex<State>, Condvar)>);

#[derive(Debug, Default, PartialEq)]
enum State {
    #[default]
    Closed,
    /// The editor has been asked for a line, and is changing the terminal's modes.
    Opening,
    Open {
        text: String,
        before_the_cursor: String,
    },
}

/// Reads lines, on whichever thread can wait for them.
pub(super) struct LineEditor {
    editor: rustyline::Editor<InputLine, DefaultHistory>,
    line: InputLine,
}

/// Puts the terminal back as it was, even if a line is still being edited.
pub(super) struct Restorer {
    line: InputLine,
    #[cfg(unix)]
    modes: rustix::termios::Termios,
}

impl InputLine {
    pub(super) fn editor(&self) -> Result<(LineEditor, Restorer)> {
        let restorer = Restorer {
            line: self.clone(),
            #[cfg(unix)]
            modes: rustix::termios::tcgetattr(io::stdin()).context("cannot use the terminal")?,
        };
        // The editor reports to a highlighter only if colours are on. None is ever written.
        let config = config().color_mode(ColorMode::Forced).build();
        let mut editor =
            rustyline::Editor::with_config(config).context("cannot use the terminal")?;
        editor.set_helper(Some(self.clone()));
        let line = self.clone();
        Ok((LineEditor { editor, line }, restorer))
    }

    /// Has `ask` wake the editor, and waits until that has the terminal. If it took the terminal
    /// any later, that might be after the [`Restorer`] had given it back.
    pub(super) fn open(&self, ask: impl FnOnce()) {
        self.set(State::Opening);
        ask();
        let (_, changed) = &*self.0;
        let is_opening = |state: &mut State| *state == State::Opening;
        drop(changed.wait_timeout_while(self.state(), TIME_TO_DRAW, is_opening));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let (state, _) = &*self.0;
        state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, state: State) {
        *self.state() = state;
        let (_, changed) = &*self.0;
        changed.notify_all();
    }
}

impl LineEditor {
    pub fn read(&mut self) -> Result<Keyed> {
        let keyed = read_keys(&mut self.editor, PROMPT);
        self.line.set(State::Closed);
        keyed
    }
}

impl Drop for Restorer {
    fn drop(&mut self) {
        // A terminal that refuses has gone, and has nothing left to restore.
        if *self.line.state() != State::Closed {
            write!(io::stdout(), "{ERASE_THE_LINE}").ok();
            io::stdout().flush().ok();
        }
        self.line.set(State::Closed);
        #[cfg(unix)]
        rustix::termios::tcsetattr(
            io::stdin(),
            rustix::termios::OptionalActions::Now,
            &self.modes,
        )
        .ok();
    }
}

/// Each write must be of whole lines.
impl Write for InputLine {
    fn write(&mut self, lines: &[u8]) -> io::Result<usize> {
        let state = self.state();
        let mut out = anstream::stdout().lock();
        if let State::Open {
            text,
            before_the_cursor,
        } = &*state
        {
            write!(io::stdout(), "{ERASE_THE_LINE}")?;
            out.write_all(lines)?;
            write!(out, "{PROMPT}{text}\r{PROMPT}{before_the_cursor}")?;
        } else {
            out.write_all(lines)?;
        }
        out.flush()?;
        Ok(lines.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Highlighter for InputLine {
    /// Called at every key. It has the whole line drawn each time, so drawing it twice does no harm.
    fn highlight_char(&self, text: &str, cursor: usize, _: CmdKind) -> bool {
        self.set(State::Open {
            text: text.to_owned(),
            before_the_cursor: text.get(..cursor).unwrap_or(text).to_owned(),
        });
        true
    }
}

impl Completer for InputLine {
    type Candidate = String;
}

impl Hinter for InputLine {
    type Hint = String;
}

impl Validator for InputLine {}

impl Helper for InputLine {}

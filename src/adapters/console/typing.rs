//! A thread that waits for lines, so that the game need not.

use std::io::{self, BufReader};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use anyhow::{Context, Result};

use super::Lines;
use super::editor::Keyed;
use super::input_line::{InputLine, Restorer};

/// How standard input is read.
#[derive(Debug)]
pub enum Keyboard {
    /// As it comes.
    Plain,
    /// With editing, on this line.
    Edited(InputLine),
}

/// Reads one line at the start, and one more for each [`Self::read_on`].
pub(super) struct Typing {
    permits: Sender<()>,
    edited: Option<(InputLine, Restorer)>,
}

impl Typing {
    /// `tell` is called on another thread.
    pub fn start(
        keyboard: Keyboard,
        tell: impl Fn(Result<Keyed>) + Send + 'static,
    ) -> Result<Self> {
        let typing = match keyboard {
            Keyboard::Plain => {
                let mut lines = Lines::new(BufReader::new(io::stdin()));
                let read = move || {
                    let line = lines.next().transpose().context("cannot read the input")?;
                    Ok(line.map_or(Keyed::End, Keyed::Line))
                };
                Self {
                    permits: on_each_permit(read, tell)?,
                    edited: None,
                }
            }
            Keyboard::Edited(line) => {
                let (mut editor, restorer) = line.editor()?;
                Self {
                    permits: on_each_permit(move || editor.read(), tell)?,
                    edited: Some((line, restorer)),
                }
            }
        };
        typing.read_on();
        Ok(typing)
    }

    pub fn read_on(&self) {
        let permit = || _ = self.permits.send(());
        match &self.edited {
            Some((line, _)) => line.open(permit),
            None => permit(),
        }
    }
}

fn on_each_permit(
    mut read: impl FnMut() -> Result<Keyed> + Send + 'static,
    tell: impl Fn(Result<Keyed>) + Send + 'static,
) -> Result<Sender<()>> {
    let (sender, permits) = channel();
    thread::Builder::new().spawn(move || {
        for () in permits {
            tell(read());
        }
    })?;
    Ok(sender)
}

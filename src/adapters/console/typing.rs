//! A thread that waits for lines, so that the game need not.

use std::io::{self, BufReader};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use anyhow::{Context, Result};

use super::Lines;

pub(super) enum Keyed {
    Line(Vec<u8>),
    End,
}

/// Reads one line at the start, and one more for each [`Self::read_on`].
pub(super) struct Typing {
    permits: Sender<()>,
}

impl Typing {
    /// `tell` is called on another thread.
    pub fn start(tell: impl Fn(Result<Keyed>) + Send + 'static) -> Result<Self> {
        let mut lines = Lines::new(BufReader::new(io::stdin()));
        let read = move || {
            let line = lines.next().transpose().context("cannot read the input")?;
            Ok(line.map_or(Keyed::End, Keyed::Line))
        };
        let permits = on_each_permit(read, tell)?;
        let typing = Self { permits };
        typing.read_on();
        Ok(typing)
    }

    pub fn read_on(&self) {
        self.permits.send(()).ok();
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

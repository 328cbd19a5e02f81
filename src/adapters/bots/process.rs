//! One running bot: how long it has for an answer, and how much of what it writes is kept.

use std::time::Duration;
use std::{io, mem};

use super::Bot;
use super::forfeit::Fault;
use crate::adapters::notation::LONGEST_LINE;
use crate::adapters::programs::{Piped, Silence};

const KEPT_STDERR_LINES: usize = 16;
/// What a program gets on top of its time for the first move.
const TIME_TO_START: Duration = Duration::from_secs(5);

/// Dropping this kills the bot, and all that it has started.
pub struct Process {
    pub piped: Piped,
    extra_time: Duration,
}

impl Process {
    pub fn start(bot: &Bot) -> io::Result<Self> {
        Ok(Self {
            piped: Piped::start(&bot.words, LONGEST_LINE + "\r\n".len())?,
            extra_time: TIME_TO_START,
        })
    }

    /// Sends a line, without waiting for it to be read.
    pub fn tell(&self, line: &str) {
        self.piped.program.tell(line.as_bytes());
    }

    /// The next line that the program writes, if it comes in time.
    pub fn answer(&mut self, time: Duration) -> Result<Vec<u8>, Fault> {
        let time = time.saturating_add(mem::take(&mut self.extra_time));
        let mut time_left = time;
        match self.piped.next_line(&mut time_left) {
            Ok(mut line) => {
                line.pop_if(|last| *last == b'\n');
                line.pop_if(|last| *last == b'\r');
                Ok(line)
            }
            Err(Silence::Late) => Err(Fault::Late(time)),
            Err(Silence::Ended) => Err(Fault::Exited),
        }
    }

    /// Kills the program, and returns the last lines of its stderr.
    pub fn last_words(mut self) -> String {
        let text = self.piped.last_words();
        let lines = Vec::from_iter(text.trim_end().lines());
        lines[lines.len().saturating_sub(KEPT_STDERR_LINES)..].join("\n")
    }
}

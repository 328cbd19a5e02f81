//! A running program, with its limits of time and size.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tictactoe::adapters::programs::{Piped, Silence, split_command};

/// From its start, or from a typed line, to its next question.
const PATIENCE: Duration = Duration::from_secs(5);
const LONGEST_LINE: usize = 64 * 1024;

pub struct Process {
    pub piped: Piped,
    time_left: Duration,
}

impl Process {
    pub fn start(command: &str, flags: &[String]) -> Result<Self> {
        let mut words = if cfg!(unix) {
            let script = format!("{} \"$@\"", command.trim());
            Vec::from(["sh", "-c", &script, "sh"].map(String::from))
        } else {
            split_command(command).context("The command has a quote that is not closed.")?
        };
        words.extend_from_slice(flags);
        Ok(Self {
            piped: Piped::start(&words, LONGEST_LINE)?,
            time_left: PATIENCE,
        })
    }

    pub fn start_the_clock(&mut self) {
        self.time_left = PATIENCE;
    }

    /// `None` once its output has ended.
    pub fn next_line(&mut self) -> Result<Option<String>> {
        match self.piped.next_line(&mut self.time_left) {
            Ok(line) if line.len() >= LONGEST_LINE => {
                bail!("The program printed {LONGEST_LINE} bytes without ending the line.")
            }
            Ok(line) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            Err(Silence::Ended) => Ok(None),
            Err(Silence::Late) => bail!(
                "The program neither printed `asked` nor ended within {PATIENCE:?}.\n\
                It must print `asked` before it reads, and end and flush each line that it prints."
            ),
        }
    }

    /// For when its input has ended. A crash often has status 1 too, but says more than a line.
    pub fn wait_for_a_tidy_exit(&mut self) -> Result<()> {
        let status = self.wait()?;
        let is_explained = status.code() == Some(1) && self.piped.errors().lines().count() == 1;
        ensure!(
            status.success() || is_explained,
            "The program failed ({status}) when its input ended. Exit with status 0 there."
        );
        Ok(())
    }

    /// For when its output has ended.
    pub fn wait(&mut self) -> Result<ExitStatus> {
        let status = self.piped.program.wait(PATIENCE)?;
        self.piped.wait_a_moment();
        status.context("The program closed its output, but did not end.")
    }
}

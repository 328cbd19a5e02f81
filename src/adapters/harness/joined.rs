//! A run of the real `tictactoe join --output=json`.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use anyhow::{Context, Result};

use super::game;

/// The program is killed when this is dropped.
pub struct Joined {
    pub process: Child,
    /// What it prints. A pipe has no timeout and a channel has, so a missing line hangs no test.
    pub lines: Receiver<String>,
}

/// What becomes of the notices that `join` writes to stderr.
pub enum Notices {
    Dropped,
    AmongTheLines,
}

impl Joined {
    /// Joins at this address or link. Its lines are its events.
    pub fn start(address: &str, flags: &[&str]) -> Result<Self> {
        let command = Command::new(game::binary());
        Self::through(command, address, flags, Notices::Dropped)
    }

    /// Starts it by adding `join` and its flags to this command.
    pub fn through(
        mut command: Command,
        address: &str,
        flags: &[&str],
        notices: Notices,
    ) -> Result<Self> {
        let (output, writer) = io::pipe()?;
        let stderr = match notices {
            Notices::Dropped => Stdio::null(),
            Notices::AmongTheLines => writer.try_clone()?.into(),
        };
        let process = command
            .args(["join", address, "--output=json"])
            .args(flags)
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(stderr)
            .spawn()?;
        let (sender, lines) = channel();
        thread::spawn(move || {
            let mut printed = BufReader::new(output).lines().map_while(Result::ok);
            printed.try_for_each(|line| sender.send(line))
        });
        Ok(Self { process, lines })
    }

    pub fn type_line(&mut self, line: &[u8]) -> Result<()> {
        let input = self.process.stdin.as_mut().context("no stdin")?;
        Ok(input.write_all(&[line, b"\n"].concat())?)
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

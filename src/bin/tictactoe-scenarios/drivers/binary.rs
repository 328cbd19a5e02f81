//! The real binary, running behind a pair of pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;

use anyhow::{Context, Result, bail};
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::PATIENCE;

use crate::driver::Table;
use crate::view::{Exit, View};

pub struct Binary {
    process: Child,
    /// Its output, in the pieces in which it came. A prompt need not end its line.
    output: Receiver<Vec<u8>>,
}

impl Binary {
    pub fn start(table: &Table, format: &str) -> Result<Self> {
        let mut process = Command::new(game::binary())
            .args(table.flags())
            .args(["--output", format])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let mut screen = BufReader::new(process.stdout.take().context("no stdout")?);
        let (sender, output) = channel();
        thread::spawn(move || {
            while let Ok(piece) = screen.fill_buf().map(<[u8]>::to_vec) {
                screen.consume(piece.len());
                if piece.is_empty() || sender.send(piece).is_err() {
                    break;
                }
            }
        });
        Ok(Self { process, output })
    }

    pub fn type_line(&mut self, line: &[u8]) -> Result<()> {
        let keyboard = self.process.stdin.as_mut().context("no stdin")?;
        Ok(keyboard.write_all(&[line, b"\n"].concat())?)
    }

    /// What it prints until that ends in a question. If the program ends first, the view says how.
    pub fn read(
        &mut self,
        view: &mut View,
        ends_in_a_question: fn(&str) -> bool,
    ) -> Result<String> {
        let mut bytes = Vec::new();
        while view.exit.is_none() && !str::from_utf8(&bytes).is_ok_and(ends_in_a_question) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(piece) => bytes.extend(piece),
                Err(RecvTimeoutError::Disconnected) => view.exit = Some(self.exit()?),
                Err(RecvTimeoutError::Timeout) => bail!("The game neither asked nor ended."),
            }
        }
        Ok(String::from_utf8(bytes)?)
    }

    fn exit(&mut self) -> Result<Exit> {
        let errors = std::io::read_to_string(self.process.stderr.take().context("no stderr")?)?;
        match self.process.wait()?.code() {
            Some(0) => Ok(Exit::Success),
            Some(1) => Ok(Exit::Failure),
            _ => bail!("{errors}"),
        }
    }
}

impl Drop for Binary {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

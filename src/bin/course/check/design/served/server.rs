//! A learner's server, which is stopped with all its children however the check ends.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use tictactoe::adapters::programs::{Ending, Kept};

use super::Trial;
use super::http::{Answer, Call};
use crate::check::design::sessions::quote;
use crate::files;

const LISTENING: &str = "listening on http://127.0.0.1:";

pub struct Server {
    port: u16,
    patience: Duration,
    errors: PathBuf,
    _process: Kept,
}

impl Server {
    /// Returns once it has said where it listens. Servers that run together need different names.
    pub fn start(trial: &Trial, command: &str, name: &str) -> Result<Self> {
        let errors = trial.room.with_extension(name);
        let (output, stdout) = io::pipe()?;
        let mut program = trial.program.command(&trial.room);
        program.args(command.split(' ').skip(1));
        let stderr = File::create(&errors)?.into();
        let process = Kept::spawn(&program, Ending::AtOnce, stdout.into(), stderr)?;
        let Ok(port) = port_in(output).recv_timeout(trial.patience) else {
            bail!(
                "The server should print `{LISTENING}PORT` on stdout, with the port\n\
                 that it was given by the system, and flush it. It ended without that, or took over {} seconds.\n\
                 On stderr:\n{}",
                trial.patience.as_secs(),
                quote(&files::read_start(&errors)?)
            );
        };
        Ok(Self {
            port,
            patience: trial.patience,
            errors,
            _process: process,
        })
    }

    pub fn call(&self, request: &str) -> Result<Call> {
        Call::open(self.port, request, self.patience)
    }

    /// Fails, in words for the learner, unless the request gets this answer.
    pub fn demand(&self, request: &str, expected: &str) -> Result<()> {
        let answer = match self.ask(request) {
            Ok(answer) if answer.is(expected) => return Ok(()),
            Ok(answer) => answer.to_string(),
            Err(error) => format!("({error:#})"),
        };
        let [expected, answer] = [expected, &answer].map(quote);
        let complaints = self.complaints();
        bail!("That should answer:\n{expected}It answered:\n{answer}On stderr:\n{complaints}")
    }

    pub fn complaints(&self) -> String {
        quote(&files::read_start(&self.errors).unwrap_or_default())
    }

    fn ask(&self, request: &str) -> Result<Answer> {
        let mut call = self.call(request)?;
        call.send()?;
        call.answer()
    }
}

/// The output is read to its end, so that a server which logs there is never held up.
fn port_in(output: io::PipeReader) -> Receiver<u16> {
    let (sender, port) = mpsc::channel();
    thread::spawn(move || {
        for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
            if let Some(port) = String::from_utf8_lossy(&line)
                .trim()
                .strip_prefix(LISTENING)
                && let Ok(port @ 1..) = port.parse::<u16>()
            {
                sender.send(port).ok();
            }
        }
    });
    port
}

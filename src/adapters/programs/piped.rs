//! A program that is read within limits. Each of its outputs has a thread and a bounded buffer, so
//! whatever it does with them, we wait no longer than we choose to, and hold only a few lines.

use std::io::{self, BufRead, BufReader, Read};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::keeper::{CANNOT_START, PULSE};
use super::{Ending, Kept};

const KEPT_ERROR_BYTES: usize = 4096;
/// How long a program gets to close its streams.
const A_MOMENT: Duration = Duration::from_millis(500);
/// A pulse that takes this long shows that we were stopped ourselves, as by Ctrl-Z.
const A_STALL: Duration = Duration::from_millis(100);

/// A running program with pipes from it.
pub struct Piped {
    /// The program itself.
    pub program: Kept,
    lines: Receiver<Vec<u8>>,
    errors: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent here: it closes when standard error does.
    errors_open: Receiver<()>,
}

/// Why there is no line.
pub enum Silence {
    /// The time ran out.
    Late,
    /// The program has ended, or closed its output.
    Ended,
}

impl Piped {
    /// Starts a program. A line of `longest` bytes is passed on unfinished, as it may never end.
    pub fn start(words: &[String], longest: usize) -> io::Result<Self> {
        let mut program = Kept::start(words, Ending::AtOnce, Stdio::piped(), Stdio::piped())?;
        let (stdout, stderr) = (program.keeper.stdout.take(), program.keeper.stderr.take());
        let (sender, lines) = sync_channel(0);
        let (is_open, errors_open) = sync_channel(0);
        let errors = Arc::default();
        let end = Arc::clone(&errors);
        thread::Builder::new().spawn(move || read_lines(stdout?, longest, sender))?;
        thread::Builder::new().spawn(move || keep_the_end(stderr?, &end, is_open))?;
        Ok(Self {
            program,
            lines,
            errors,
            errors_open,
        })
    }

    /// Starts a program and kills it, to learn whether it can be started.
    pub fn try_out(words: &[String]) -> io::Result<()> {
        match Self::start(words, 0)?
            .last_words()
            .strip_prefix(CANNOT_START)
        {
            Some(why) => Err(io::Error::other(why.trim_end())),
            None => Ok(()),
        }
    }

    /// The next line, with its ending. The wait is taken from `time_left`, except while we are
    /// stopped: the program may have answered long ago.
    pub fn next_line(&self, time_left: &mut Duration) -> Result<Vec<u8>, Silence> {
        loop {
            let began = Instant::now();
            let line = self.lines.recv_timeout(PULSE.min(*time_left));
            let waited = began.elapsed();
            if waited < A_STALL {
                *time_left = time_left.saturating_sub(waited);
            }
            match line {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(_) if time_left.is_zero() => return Err(Silence::Late),
                Err(_) => {}
            }
        }
    }

    /// Gives the program a moment to finish.
    pub fn wait_a_moment(&self) {
        self.errors_open.recv_timeout(A_MOMENT).ok();
    }

    /// The end of what it has written to standard error so far.
    pub fn errors(&self) -> String {
        let errors = self.errors.lock();
        errors.map_or(String::new(), |it| String::from_utf8_lossy(&it).into())
    }

    /// Kills the program, and returns the end of its standard error.
    pub fn last_words(&mut self) -> String {
        self.program.kill();
        self.wait_a_moment();
        self.errors()
    }
}

fn read_lines(output: impl Read, longest: usize, lines: SyncSender<Vec<u8>>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let (mut line, mut limited) = (Vec::new(), (&mut output).take(longest as u64));
        if limited.read_until(b'\n', &mut line).ok()? == 0 {
            return None;
        }
        lines.send(line).ok()?;
    }
}

fn keep_the_end(mut from: impl Read, end: &Mutex<Vec<u8>>, _open: SyncSender<()>) -> Option<()> {
    let mut buffer = [0; KEPT_ERROR_BYTES];
    loop {
        let count = from.read(&mut buffer).ok().filter(|&count| count > 0)?;
        let mut end = end.lock().ok()?;
        end.extend(&buffer[..count]);
        let excess = end.len().saturating_sub(KEPT_ERROR_BYTES);
        end.drain(..excess);
    }
}

//! A running program, as its owner sees it through the keeper.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::keeper::{Ending, PASS_ON, PULSE};

/// A running program. Dropping this kills it, and all that it has started.
pub struct Kept {
    pub(super) keeper: Child,
}

impl Kept {
    /// Starts the program that the first word names, with the others as its arguments.
    pub fn start(
        words: &[impl AsRef<OsStr>],
        ending: Ending,
        stdout: Stdio,
        stderr: Stdio,
    ) -> io::Result<Self> {
        let mut keeper = this_binary()?;
        keeper.arg(ending.flag()).args(words);
        Self::keep(keeper, stdout, stderr)
    }

    /// Starts this command, in its folder and with the variables that it sets.
    pub fn spawn(
        command: &Command,
        ending: Ending,
        stdout: Stdio,
        stderr: Stdio,
    ) -> io::Result<Self> {
        let mut keeper = this_binary()?;
        keeper
            .arg(ending.flag())
            .arg(command.get_program())
            .args(command.get_args());
        keeper.envs(
            command
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        if let Some(folder) = command.get_current_dir() {
            keeper.current_dir(folder);
        }
        Self::keep(keeper, stdout, stderr)
    }

    fn keep(mut keeper: Command, stdout: Stdio, stderr: Stdio) -> io::Result<Self> {
        keeper.stdin(Stdio::piped()).stdout(stdout).stderr(stderr);
        // Ctrl-C must not reach the keeper, which has to outlive its owner.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut keeper, 0);
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                &mut keeper,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
        keeper.spawn().map(|keeper| Self { keeper })
    }

    /// Sends each line of this text, without waiting for the program to read it.
    pub fn tell(&self, text: &[u8]) {
        for line in text.split(|&byte| byte == b'\n') {
            self.send(&[PASS_ON, line, b"\n"].concat());
        }
    }

    /// Ends the program's input, which asks it to finish.
    pub fn close_input(&self) {
        self.send(b"\n");
    }

    /// How the program ended, if it does within this time.
    pub fn wait(&mut self, limit: Duration) -> io::Result<Option<ExitStatus>> {
        let began = Instant::now();
        while self.keeper.try_wait()?.is_none() && began.elapsed() < limit {
            thread::sleep(PULSE / 10);
        }
        self.keeper.try_wait()
    }

    /// Returns when the program and its children are dead.
    pub fn kill(&mut self) {
        self.keeper.stdin = None;
        self.keeper.wait().ok();
    }

    /// A program that has gone cannot be written to. Reading from it then says so.
    fn send(&self, bytes: &[u8]) {
        if let Some(mut keeper) = self.keeper.stdin.as_ref() {
            keeper.write_all(bytes).ok();
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Linux can still start it after a new build has replaced its file.
fn this_binary() -> io::Result<Command> {
    let running = std::path::Path::new("/proc/self/exe");
    if running.exists() {
        Ok(Command::new(running))
    } else {
        env::current_exe().map(Command::new)
    }
}

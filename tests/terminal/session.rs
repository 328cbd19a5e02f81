//! A terminal for the game to run in, with an emulator to say what is on it.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::rc::Rc;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::termios::{LocalModes, tcgetattr};
use tempfile::TempDir;
use tictactoe::adapters::harness::{game, signals};
use vt100::{MouseProtocolMode, Parser, Screen};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const CTRL_D: &str = "\x04";

pub struct Session {
    pty: Pty,
    emulator: Parser,
    process: Process,
    /// The game's data folder and working folder, so that no test touches the user's own.
    pub home: Rc<TempDir>,
}

/// Ends with its test, however that went.
pub struct Process(pub Child);

impl Session {
    /// The game on a terminal of 80x24.
    pub fn start(flags: &str) -> Self {
        let command = Command::new(game::binary())
            .arg("--tui")
            .env_remove("NO_COLOR");
        Self::of(command.args(flags.split_whitespace()))
    }

    pub fn of(command: Command) -> Self {
        Self::at_home(Rc::new(tempfile::tempdir().unwrap()), command)
    }

    pub fn at_home(home: Rc<TempDir>, command: Command) -> Self {
        signals::restore_for_children().unwrap();
        let folders = ["HOME", "XDG_DATA_HOME"].map(|name| (name, home.path()));
        let command = command
            .envs(folders)
            .env("TERM", "xterm")
            .current_dir(home.path());
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        Self {
            pty,
            emulator: Parser::new(24, 80, 0),
            process: Process(command.spawn(pts).unwrap()),
            home,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        if keys == CTRL_D {
            self.wait_for_the_line_editor();
        }
        self.pty.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Between two lines the terminal is in its own line mode, and would swallow a Ctrl-D.
    fn wait_for_the_line_editor(&self) {
        let deadline = Instant::now() + PATIENCE;
        let modes = || tcgetattr(&self.pty).unwrap().local_modes;
        while modes().contains(LocalModes::ICANON) {
            assert!(Instant::now() < deadline, "no line is being read");
            std::thread::yield_now();
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator = Parser::new(rows, columns, 0);
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process.0), signal).unwrap();
    }

    /// Waits until the game has stopped, as after Ctrl-Z.
    pub fn stops(&mut self) -> &mut Self {
        let stopped = waitpid(
            Some(Pid::from_child(&self.process.0)),
            WaitOptions::UNTRACED,
        );
        assert!(stopped.unwrap().unwrap().1.stopped());
        self
    }

    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |text| text.contains(words))
    }

    /// Waits until the text on the screen is as wanted.
    pub fn until(&mut self, wanted: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.text()) {
            assert!(
                self.read(deadline),
                "expected {wanted} in:\n{}",
                self.text()
            );
        }
        self
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// Waits for the game to end, and checks that it left the terminal as it found it.
    pub fn ends_restored(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        let (screen, modes) = (self.screen(), tcgetattr(&self.pty).unwrap().local_modes);
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        self.process.0.wait().unwrap()
    }

    /// Closes the terminal under the game.
    pub fn hang_up(self) -> Process {
        self.process
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, u16::MAX);
        String::from_iter(rows.map(|row| format!("{}\n", row.trim_end())))
    }

    /// Takes in more output. False once there is no more to come.
    fn read(&mut self, deadline: Instant) -> bool {
        let left = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).unwrap();
        let ready = poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&left)).unwrap();
        assert!(ready > 0, "the screen has stood still at:\n{}", self.text());
        let mut bytes = [0; 8192];
        let count = self.pty.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        count > 0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

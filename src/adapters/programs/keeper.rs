//! A second process of this binary, which runs one program and never leaves it running.
//!
//! However its owner ends, even by `kill -9`, the keeper's input closes. It then kills the program
//! and all that the program has started. So the owner has no signal to catch.

use std::env::{self, ArgsOs};
use std::io::{self, BufRead, Write};
use std::process::{self, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Begins each line that is for the program. Any other line closes the program's input.
pub(super) const PASS_ON: &[u8] = b">";
/// Begins the keeper's standard error if there is no program to keep.
pub(super) const CANNOT_START: &str = "cannot start the program: ";
/// How often a running program is looked at.
pub(super) const PULSE: Duration = Duration::from_millis(10);
/// More than the longest game has events. A program that is further behind misses the rest.
const MOST_UNREAD_LINES: usize = 1024;

/// How a program and its children are ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// They are killed.
    AtOnce,
    /// On Unix, they first get Ctrl-C and half a second to tidy up.
    Gently,
}

impl Ending {
    /// The keeper's first argument. The program and its arguments follow.
    pub(super) fn flag(self) -> &'static str {
        match self {
            Self::AtOnce => "--keep-program",
            Self::Gently => "--keep-program-gently",
        }
    }
}

/// If this process was started as a keeper, does that job and exits as the program did.
pub fn keep_if_asked() {
    let mut arguments = env::args_os();
    let flag = arguments.nth(1).unwrap_or_default();
    let endings = [Ending::AtOnce, Ending::Gently];
    let Some(ending) = endings.into_iter().find(|it| flag == it.flag()) else {
        return;
    };
    match start(arguments).and_then(|program| keep(program, ending)) {
        Ok(status) => process::exit(exit_code(status)),
        Err(error) => {
            writeln!(io::stderr(), "{CANNOT_START}{error}").ok();
            process::exit(127)
        }
    }
}

fn start(mut words: ArgsOs) -> io::Result<Box<dyn ChildWrapper>> {
    // Where this is refused, the process group still does most of the work.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).stdin(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let program = command.spawn()?;
    // The output is the program's alone, so that the owner notices when it is closed.
    #[cfg(unix)]
    if let Ok(nothing) = std::fs::File::create("/dev/null") {
        rustix::stdio::dup2_stdout(nothing).ok();
    }
    Ok(program)
}

fn keep(mut program: Box<dyn ChildWrapper>, ending: Ending) -> io::Result<ExitStatus> {
    // With two threads, the end of the input is noticed even if the program has stopped reading.
    let (sender, lines) = sync_channel(MOST_UNREAD_LINES);
    let input = program.stdin().take();
    thread::spawn(move || write_lines(input?, lines));
    // A copy of the sender stays here, or the program would complain that its input has ended.
    let (to_program, keeper) = (sender.clone(), thread::current());
    let owner = thread::spawn(move || {
        read_lines(&to_program);
        keeper.unpark();
    });
    while !owner.is_finished() && program.inner_mut().try_wait()?.is_none() {
        thread::park_timeout(PULSE);
    }
    if ending == Ending::Gently {
        #[cfg(unix)]
        if program
            .signal(rustix::process::Signal::INT.as_raw())
            .is_ok()
        {
            thread::sleep(Duration::from_millis(500));
        }
    }
    kill(program.as_mut())
}

fn read_lines(program: &SyncSender<Option<Vec<u8>>>) {
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = line.strip_prefix(PASS_ON).map(|it| [it, b"\n"].concat());
        program.try_send(line).ok();
    }
}

fn write_lines(mut input: ChildStdin, lines: Receiver<Option<Vec<u8>>>) -> Option<()> {
    lines.iter().try_for_each(|it| input.write_all(&it?).ok())
}

fn kill(program: &mut dyn ChildWrapper) -> io::Result<ExitStatus> {
    program.start_kill().ok();
    // It may have left its own group.
    if program.inner_mut().try_wait()?.is_none() {
        program.inner_mut().start_kill().ok();
    }
    let status = program.wait();
    #[cfg(target_os = "linux")]
    kill_orphans();
    status
}

/// Those that left the group. As a subreaper, the keeper inherits each when its parent dies.
#[cfg(target_os = "linux")]
fn kill_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    let list = format!("/proc/self/task/{}/children", process::id());
    while let Ok(children) = std::fs::read_to_string(&list)
        && let Some(first) = children.split_whitespace().next()
        && let Some(child) = first.parse().ok().and_then(Pid::from_raw)
        && kill_process(child, Signal::KILL).is_ok()
    {
        waitpid(Some(child), WaitOptions::empty()).ok();
    }
}

/// A signal is reported as a shell would.
fn exit_code(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(1)
}

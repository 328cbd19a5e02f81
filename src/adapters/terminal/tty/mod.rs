//! The real terminal: taking it over, listening to it, and giving it back.

mod listen;
mod mode;

use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;

use anyhow::{Context, Result};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use signal_hook::low_level::emulate_default_handler;

use super::App;
use super::message::{Exit, Job};
use crate::adapters::ending;
use mode::FullScreen;

/// Plays on the terminal of standard input and output, and leaves it as it was found.
///
/// After a signal or Ctrl-C this does not return: with the terminal restored, the program dies of
/// that signal, so that a shell or a script can tell.
pub fn play(mut app: App) -> Result<()> {
    let played = run(&mut app);
    if matches!(played, Ok(Exit::Quit)) {
        app.quit();
    }
    match ending::both(played, app.finish_saving())? {
        Exit::Quit => Ok(()),
        Exit::Signal(signal) => {
            if let Some(words) = app.interrupt() {
                // The signal may mean that there is no terminal left to write to.
                writeln!(io::stdout(), "{words}").ok();
            }
            Ok(emulate_default_handler(signal)?)
        }
    }
}

fn run(app: &mut App) -> Result<Exit> {
    // The listeners come first, so that no signal finds the terminal changed and unguarded.
    listen::for_panics(app.outbox());
    #[cfg(unix)]
    listen::for_signals(app.outbox())?;
    let _restored_on_drop = FullScreen::enter().context("cannot take over the terminal")?;
    listen::for_input(app.outbox());
    let mut terminal = blank_terminal()?;
    loop {
        app.refresh(&mut terminal)?;
        match (app.exit(), app.job.take()) {
            (Some(exit), _) => return Ok(exit),
            (None, Some(job)) => {
                obey(job)?;
                terminal = blank_terminal()?;
            }
            (None, None) => app.wait()?,
        }
    }
}

/// Its own `drop` would print, and so panic, if the terminal had gone.
fn blank_terminal() -> Result<ManuallyDrop<Terminal<CrosstermBackend<impl io::Write>>>> {
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    Ok(ManuallyDrop::new(Terminal::new(backend)?))
}

/// Gives the terminal to the shell while the program is stopped, and takes it again afterwards.
fn obey(job: Job) -> Result<()> {
    mode::restore();
    #[cfg(unix)]
    match job {
        Job::StopAll => rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?,
        Job::Stop => emulate_default_handler(signal_hook::consts::SIGTSTP)?,
        Job::Continue => {}
    }
    #[cfg(not(unix))]
    let _ = job;
    Ok(mode::take_over()?)
}

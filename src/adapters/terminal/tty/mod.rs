//! The real terminal: taking it over, listening to it, and giving it back.

mod listen;
mod mode;

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;

use anyhow::{Context, Result};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use signal_hook::low_level::emulate_default_handler;

use super::message::Exit;
use super::{App, Settings};
use mode::FullScreen;

/// Plays on the terminal of standard input and output, and leaves it as it was found.
///
/// After a signal or Ctrl-C this does not return: with the terminal restored, the program dies of
/// that signal, so that a shell or a script can tell.
pub fn play(settings: Settings) -> Result<()> {
    match run(App::new(settings)?)? {
        Exit::Quit => Ok(()),
        Exit::Signal(signal) => Ok(emulate_default_handler(signal)?),
    }
}

fn run(mut app: App) -> Result<Exit> {
    // The listeners come first, so that no signal finds the terminal changed and unguarded.
    listen::for_panics(app.outbox());
    #[cfg(unix)]
    listen::for_the_end(app.outbox())?;
    let _restored_on_drop = FullScreen::enter().context("cannot take over the terminal")?;
    listen::for_input(app.outbox());
    // Its own `drop` would print, and so panic, if the terminal had gone.
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    loop {
        app.refresh(&mut terminal)?;
        match app.exit() {
            Some(exit) => return Ok(exit),
            None => app.wait()?,
        }
    }
}

//! The `tictactoe` command: flags in, adapters chosen, interactor called.

mod wiring;

use std::process::ExitCode;

use tictactoe::interactors::Stop;
use wiring::{Command, CommandLine, analyze, exit, play, review, scenario};

fn main() -> ExitCode {
    #[cfg(feature = "bots")]
    tictactoe::adapters::programs::keep_if_asked();
    exit::status(run())
}

fn run() -> anyhow::Result<()> {
    let mut line = CommandLine::read()?;
    match play::clear_up_names(&mut line.play) {
        Err(Stop::Quit) => return Ok(()),
        cleared_up => cleared_up?,
    }
    scenario::settle_the_seed(&mut line.play)?;
    match line.command {
        Some(Command::Analyze(flags)) => analyze::run(flags),
        Some(Command::Review(flags)) => review::run(flags),
        #[cfg(feature = "bots")]
        Some(Command::Tournament(flags)) => wiring::tournament::run(flags),
        #[cfg(feature = "remote")]
        Some(Command::Join(flags)) => wiring::join::run(flags),
        #[cfg(feature = "web")]
        Some(Command::Serve(flags)) => wiring::serve::run(flags),
        #[cfg(feature = "terminal")]
        None if line.play.tui => wiring::terminal::run(&line.play),
        None => play::in_the_console(&line.play),
    }
}

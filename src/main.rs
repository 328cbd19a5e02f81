//! The `tictactoe` command: flags in, adapters chosen, interactor called.

mod wiring;

use std::process::ExitCode;

use wiring::{Command, Flags, analyze, exit, play};

fn main() -> ExitCode {
    exit::status(run())
}

fn run() -> anyhow::Result<()> {
    let flags = Flags::read()?;
    match flags.command {
        Some(Command::Analyze(flags)) => analyze::run(flags),
        #[cfg(feature = "web")]
        Some(Command::Serve(flags)) => wiring::serve::run(flags),
        #[cfg(feature = "terminal")]
        None if flags.play.tui => wiring::terminal::run(&flags.play),
        None => play::in_the_console(&flags.play),
    }
}

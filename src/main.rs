//! The `tictactoe` command: flags in, adapters chosen, interactor called.

mod wiring;

use std::process::ExitCode;

use wiring::{Flags, exit, play};

fn main() -> ExitCode {
    exit::status(run())
}

fn run() -> anyhow::Result<()> {
    let flags = <Flags as clap::Parser>::try_parse()?;
    play::in_the_console(&flags.play)
}

//! Runs the scenarios in `features/` on every driver that they fit. See `docs/features.md`.
//!
//! `feature_file` reads them, `glossary` finds the function behind each step, and `scenario` runs
//! those in a `World`, which plays through a `Driver`. `cargo test` starts here and goes to
//! `suite`. `tictactoe-scenarios` starts in `command.rs` and goes to `runner`.

mod driver;
mod drivers;
mod failure;
mod feature_file;
#[path = "../support/game.rs"]
mod game;
mod glossary;
mod guards;
mod program;
#[path = "../support/relay.rs"]
mod relay;
mod runner;
mod scenario;
#[path = "../support/served.rs"]
mod served;
mod steps;
mod suite;
mod tags;
mod view;
mod world;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use runner::Options;
use runner::library::Library;

fn main() -> anyhow::Result<ExitCode> {
    tictactoe::adapters::programs::keep_if_asked();
    let outcome = match env::var_os(guards::AS_THE_RUNNER) {
        Some(root) => {
            let library = Library::Clone(root.into());
            Ok(runner::exit_code(runner::run(&Options::parse(), &library)))
        }
        None => suite::main(guards::trials()?),
    };
    drivers::shut_down();
    outcome
}

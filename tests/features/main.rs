//! Runs the scenarios in `features/` on every driver that they fit. See `docs/features.md`.
//!
//! `feature_file` reads them, `glossary` finds the function behind each step, and `scenario` runs
//! those in a `World`, which plays through a `Driver`. `cargo test` starts at `suite`, and
//! `cargo scenarios` at `runner`.

mod driver;
mod drivers;
mod failure;
mod feature_file;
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

use std::process::ExitCode;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> anyhow::Result<ExitCode> {
    tictactoe::adapters::programs::keep_if_asked();
    let outcome = match std::env::args().nth(1).as_deref() {
        Some(runner::FLAG) => Ok(runner::main()),
        _ => suite::main(guards::trials()?),
    };
    drivers::shut_down();
    outcome
}

//! Where `cargo test` starts: it runs the scenarios in `features/` on every driver that they fit.
//! With the `scenarios` feature, it runs `guards` too, which test the runner itself.
#![allow(
    dead_code,
    reason = "some of these modules' items are for `main.rs` alone"
)]

mod apart;
mod driver;
mod drivers;
mod failure;
mod feature_file;
mod glossary;
#[cfg(feature = "scenarios")]
mod guards;
mod luck;
mod scenario;
mod setup;
mod steps;
mod suite;
mod tags;
mod view;
mod world;

use std::process::ExitCode;

fn main() -> anyhow::Result<ExitCode> {
    tictactoe::adapters::programs::keep_if_asked();
    #[cfg(feature = "scenarios")]
    let guards = guards::trials()?;
    #[cfg(not(feature = "scenarios"))]
    let guards = Vec::new();
    let outcome = suite::main(guards);
    drivers::shut_down();
    outcome
}

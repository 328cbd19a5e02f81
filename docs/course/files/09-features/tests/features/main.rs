//! Runs the scenarios in `features/` on every driver that they fit.

mod driver;
mod drivers;
mod failure;
mod feature_file;
mod game;
mod glossary;
mod scenario;
mod steps;
mod suite;
mod tags;
mod view;
mod world;

fn main() -> anyhow::Result<std::process::ExitCode> {
    suite::main(Vec::new())
}

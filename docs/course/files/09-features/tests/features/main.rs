//! Runs the scenarios in `features/` on every driver that they fit.

mod driver;
mod drivers;
mod failure;
mod feature_file;
mod glossary;
mod scenario;
mod steps;
mod suite;
mod tags;
mod view;
mod world;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> anyhow::Result<std::process::ExitCode> {
    suite::main(Vec::new())
}

//! The `tictactoe-scenarios` command, which `cargo scenarios` runs too. See `docs/features.md`.
//!
//! `runner` picks the scenarios and reports on them. `feature_file` reads them, `glossary` finds the
//! function behind each step, and `scenario` runs those in a `World`, which plays through a `Driver`.
//! `cargo test` plays the same way, but starts in `test.rs`.

mod apart;
mod driver;
mod drivers;
mod failure;
mod feature_file;
mod glossary;
mod luck;
mod program;
mod runner;
mod scenario;
mod setup;
mod skip;
mod steps;
mod tags;
mod view;
mod world;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use include_dir::{Dir, DirEntry, include_dir};

use runner::Options;
use runner::library::{self, BuiltInFile, Library};

static FEATURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/features");

/// What the alias in `.cargo/config.toml` puts before the tester's own arguments.
const IN_THE_CLONE: &str = "--in-the-clone";

fn main() -> ExitCode {
    tictactoe::adapters::programs::keep_if_asked();
    let has_passed = if env::args_os().nth(1).is_some_and(|it| it == IN_THE_CLONE) {
        run_in_the_clone()
    } else {
        runner::run(&Options::parse(), &Library::BuiltIn(files_in(&FEATURES)))
    };
    drivers::shut_down();
    runner::exit_code(has_passed)
}

fn files_in(folder: &'static Dir) -> Vec<BuiltInFile> {
    let files_of = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(inner) => files_in(inner),
        DirEntry::File(file) => vec![BuiltInFile {
            path: Path::new(library::FOLDER).join(file.path()),
            bytes: file.contents(),
        }],
    };
    let mut files = Vec::from_iter(folder.entries().iter().flat_map(files_of));
    files.retain(|file| file.path.extension().is_some_and(|it| it == "feature"));
    files
}

/// Cargo has built only the runner, so the game is brought up to date first.
fn run_in_the_clone() -> Result<bool> {
    let arguments = env::args_os().skip(2);
    let options = Options::parse_from(["cargo scenarios".into()].into_iter().chain(arguments));
    let features = match options.wants_the_browser() {
        true => "--features=scenarios,browser-tests",
        false => "--features=scenarios",
    };
    // The browser's driver is slow to build, so that is done only when it is asked for.
    if options.wants_the_browser() && !cfg!(feature = "browser-tests") {
        let mut again = cargo(&["run", features, "--bin=tictactoe-scenarios", "--"])?;
        return Ok(again.args(env::args_os().skip(1)).status()?.success());
    }
    let built = cargo(&["build", "--quiet", features, "--bin=tictactoe"])?.status()?;
    ensure!(built.success(), "the game does not build");
    let root = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo scenarios`")?;
    runner::run(&options, &Library::Clone(root.into()))
}

fn cargo(arguments: &[&str]) -> Result<Command> {
    let mut cargo = Command::new(env::var_os("CARGO").context("run this as `cargo scenarios`")?);
    cargo.args(arguments);
    Ok(cargo)
}

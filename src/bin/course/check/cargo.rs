//! Runs Cargo, and reads what it says.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

/// The first error is the one to mend; the later ones often follow from it.
const MOST_ERRORS: usize = 2;

/// Cargo's arguments for the test program that this file belongs to.
pub fn target_of(file: &str) -> Vec<&str> {
    match Vec::from_iter(file.split('/'))[..] {
        ["tests", name, ..] => vec!["--test", name.trim_end_matches(".rs")],
        ["features", ..] => vec!["--test", "features"],
        ["src", "main.rs"] | ["src", "adapters", ..] => vec!["--bins"],
        _ => vec!["--lib"],
    }
}

pub fn command(package: &Path, target_folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(package)
        .env("CARGO_TARGET_DIR", target_folder)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .stdin(Stdio::null());
    cargo
}

/// Runs a command of Cargo's that compiles, and returns its log, or else the first errors in it.
pub fn compile(mut cargo: Command, arguments: &[&str]) -> Result<Result<Vec<String>, String>> {
    let mut cargo = cargo
        .args(arguments)
        .arg("--color=never")
        .args(["--config=term.quiet=false", "--config=term.verbose=false"])
        // Without this, a copy that has lost its manifest would be taken for the project.
        .arg("--manifest-path=Cargo.toml")
        .stderr(Stdio::piped())
        .spawn()
        .context("cannot run cargo")?;
    let mut log = Vec::new();
    for line in BufReader::new(cargo.stderr.take().context("cargo is silent")?).lines() {
        let line = line?;
        if is_progress(&line) {
            note!("{line}");
        } else {
            log.push(line);
        }
    }
    if cargo.wait()?.success() {
        Ok(Ok(log))
    } else {
        Ok(Err(first_errors(&log)))
    }
}

/// The test programs that a log names, by their paths from the package.
pub fn programs(log: &[String]) -> Vec<PathBuf> {
    let programs = log.iter().filter_map(|line| {
        let line = line.trim_start().strip_prefix("Executable ")?;
        line.split_once(" (")?.1.strip_suffix(')')
    });
    programs.map(PathBuf::from).collect()
}

pub fn is_about_a_missing_name(errors: &str) -> bool {
    let signs = [
        "cannot find",
        "failed to resolve",
        "unresolved import",
        "E0599",
        "E0061",
    ];
    signs.iter().any(|sign| errors.contains(sign))
}

/// Work on other crates, which is slow the first time. The copy's own lines end with its path.
fn is_progress(line: &str) -> bool {
    let verbs = ["Blocking ", "Compiling ", "Download", "Updating "];
    let is_status = verbs.iter().any(|verb| line.trim_start().starts_with(verb));
    is_status && !line.ends_with(')')
}

fn first_errors(log: &[String]) -> String {
    let mut errors = 0;
    let lines = log.iter().filter(|line| {
        errors += usize::from(line.starts_with("error"));
        let is_summary = line.starts_with("error: could not compile")
            || line.starts_with("For more information")
            || line.starts_with("warning: build failed");
        (1..=MOST_ERRORS).contains(&errors) && !is_summary
    });
    Vec::from_iter(lines.map(String::as_str)).join("\n")
}

//! Runs some of a test program's tests, and reads what it prints.

mod scenario;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use wait_timeout::ChildExt;

use super::message::tidy;
use crate::files;
use crate::history::Light;

/// A longer wait than this is worth a word.
const A_MOMENT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    NoneRan,
    Failed {
        test: String,
        message: String,
        /// How many more tests failed.
        others: usize,
    },
    /// The program ended without a result, saying this.
    Crashed(String),
    /// The program ended before its first test, saying this. A broken feature file does that.
    DidNotStart(String),
    Stuck(Duration),
    DoesNotCompile(String),
}

impl Outcome {
    pub fn light(&self) -> Light {
        match self {
            Self::Passed => Light::Green,
            Self::NoneRan => Light::NoTests,
            Self::Failed { .. } | Self::Crashed(_) | Self::Stuck(_) => Light::Red,
            Self::DidNotStart(_) | Self::DoesNotCompile(_) => Light::NotCompiling,
        }
    }
}

/// How all the tests of one program went.
pub struct Run {
    pub outcome: Outcome,
    /// The path of every test that failed.
    pub failed: Vec<String>,
    /// Whether the program ran to its end, and at least one test passed.
    pub has_a_pass: bool,
}

impl Run {
    pub fn of(program: &Path, package: &Path, patience: Duration) -> Result<Self> {
        let outcome = run(program, package, "", patience)?;
        let output = files::read_start(&log_of(program))?;
        let (_, list) = output.rsplit_once("\nfailures:\n").unwrap_or_default();
        let failed = list.lines().map_while(|line| line.strip_prefix("    "));
        let has_ended = matches!(outcome, Outcome::Passed | Outcome::Failed { .. });
        Ok(Self {
            outcome,
            failed: failed.map(String::from).collect(),
            has_a_pass: has_ended && !output.contains(". 0 passed;"),
        })
    }

    pub fn not_compiling(errors: String) -> Self {
        Self {
            outcome: Outcome::DoesNotCompile(errors),
            failed: Vec::new(),
            has_a_pass: false,
        }
    }
}

/// Tests are run without Cargo in between, so that one that is stuck can be stopped.
pub fn run(program: &Path, package: &Path, filter: &str, patience: Duration) -> Result<Outcome> {
    let log = log_of(program);
    let output = File::create(&log)?;
    let mut tests = Command::new(program)
        .args([filter, "--test-threads=1", "--color=never"])
        .current_dir(package)
        .env("CARGO_MANIFEST_DIR", package)
        // A snapshot that differs must fail, and not be rewritten to match.
        .env("INSTA_UPDATE", "no")
        .env("INSTA_WORKSPACE_ROOT", package)
        .env("RUST_BACKTRACE", "0")
        .env_remove("RUST_LIB_BACKTRACE")
        .env_remove("RUST_TEST_NOCAPTURE")
        .stdin(Stdio::null())
        .stderr(output.try_clone()?)
        .stdout(output)
        .spawn()?;
    if tests.wait_timeout(A_MOMENT.min(patience))?.is_none() {
        let seconds = patience.as_secs();
        note!("  Still running {filter} (it has {seconds} seconds)");
    }
    if tests
        .wait_timeout(patience.saturating_sub(A_MOMENT))?
        .is_none()
    {
        tests.kill()?;
        tests.wait()?;
        return Ok(Outcome::Stuck(patience));
    }
    Ok(read(&files::read_start(&log)?))
}

/// Where `run` leaves what a test program printed.
fn log_of(program: &Path) -> PathBuf {
    program.with_extension("log")
}

fn read(output: &str) -> Outcome {
    let mut lines = output.lines().rev();
    match lines.find_map(|line| line.strip_prefix("test result: ")) {
        Some(result) if result.starts_with("ok. 0 passed") => Outcome::NoneRan,
        Some(result) if result.starts_with("ok.") => Outcome::Passed,
        None if !output.lines().any(|line| line.starts_with("running ")) => {
            Outcome::DidNotStart(output.trim().to_owned())
        }
        _ => first_failure(output).unwrap_or_else(|| Outcome::Crashed(output.trim().to_owned())),
    }
}

fn first_failure(output: &str) -> Option<Outcome> {
    let (heading, rest) = output.split("\n---- ").nth(1)?.split_once(" ----\n")?;
    let message = rest.split("\nfailures:\n").next()?;
    Some(Outcome::Failed {
        test: heading.trim_end_matches(" stdout").to_owned(),
        message: scenario::first_failure(output).unwrap_or_else(|| tidy(message)),
        others: output.matches("\n---- ").count() - 1,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("test result: ok. 10 passed; 0 failed", Outcome::Passed)]
    #[case("test result: ok. 0 passed; 0 failed; 1 ignored", Outcome::NoneRan)]
    #[case("running 1 test\nabort\n", Outcome::Crashed("running 1 test\nabort".into()))]
    #[case("Error: a typo\n", Outcome::DidNotStart("Error: a typo".into()))]
    fn the_last_line_gives_the_outcome(#[case] output: &str, #[case] outcome: Outcome) {
        assert_eq!(read(output), outcome);
    }

    #[test]
    fn only_the_first_failure_is_kept() {
        let output = "\n---- a stdout ----\n\nthread 'a' (71) panicked at src/lib.rs:3:5:\nno line\n\
            \n---- b stdout ----\nno draw\n\nfailures:\n    a\n    b\n\ntest result: FAILED.";
        let failed = Outcome::Failed {
            test: "a".into(),
            message: "panicked at src/lib.rs:3:5:\nno line".into(),
            others: 1,
        };
        assert_eq!(read(output), failed);
    }
}

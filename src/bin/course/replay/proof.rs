//! Runs `cargo test` at each commit, and keeps what it says that is the same on every machine.

use anyhow::{Context, Result, ensure};

use crate::check::cargo;
use crate::cut::commits::{Colour, Commit};
use crate::files::{self, Files};
use crate::project::Project;

/// What `cargo test` has printed.
struct Run {
    passed: bool,
    /// The tests' reports.
    tests: String,
    /// What Cargo and the compiler said.
    build: String,
}

/// Returns the output to show for each commit, or fails with every commit that is not as it says.
///
/// All are built with the manifest of the last, so that no crate is compiled twice.
pub fn run_each(project: &Project, commits: &[&Commit], last: &Files) -> Result<Vec<String>> {
    let _lock = project.lock()?;
    let folder = project.scratch("replay");
    let mut outputs = Vec::new();
    let mut faults = Vec::new();
    for commit in commits {
        note!("  {}", commit.message());
        let mut package = last.clone();
        package.retain(|path, _| path.starts_with("Cargo."));
        package.extend(commit.code.clone());
        files::mirror(&package, &folder)?;
        let output = cargo::command(&folder, &project.target())
            .args(["test", "--locked", "--color=never", "--", "--color=never"])
            .env("RUST_BACKTRACE", "0")
            .env("RUST_TEST_THREADS", "1")
            .env_remove("RUST_TEST_NOCAPTURE")
            .output()
            .context("cannot run cargo")?;
        let run = Run {
            passed: output.status.success(),
            tests: String::from_utf8_lossy(&output.stdout).into_owned(),
            build: String::from_utf8_lossy(&output.stderr).into_owned(),
        };
        if let Err(fault) = run.demand_the_colour_of(commit) {
            faults.push(format!("{}\n{fault}", commit.message()));
        }
        outputs.push(run.as_shown());
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n\n"));
    Ok(outputs)
}

impl Run {
    fn demand_the_colour_of(&self, commit: &Commit) -> Result<()> {
        let Self { tests, build, .. } = self;
        if commit.colour != Colour::Red {
            ensure!(self.passed, "It fails:\n{build}{tests}");
            let mut warnings = build.split("\n\n");
            let unused = warnings.find(|warning| warning.contains("warning: unused import"));
            ensure!(unused.is_none(), "{}", unused.unwrap_or_default());
            return Ok(());
        }
        ensure!(!self.passed, "It passes.");
        let step = commit.step.as_ref().context("It has no test.")?;
        let failed = self.failed_tests();
        if failed.is_empty() {
            // Such a step's test names something that the step has yet to declare.
            let declares = !step.declares.is_empty() || !step.before.is_empty();
            let may_not_compile = step.does_not_compile || (step.is_for_tests() && declares);
            ensure!(may_not_compile, "It does not compile:\n{build}");
            return Ok(());
        }
        let is_its_own =
            |name: &str| name == step.test_function() || step.model.contains(&name.into());
        for test in failed {
            ensure!(test.split("::").any(is_its_own), "{test} fails too.");
        }
        Ok(())
    }

    fn failed_tests(&self) -> Vec<&str> {
        let lines = self.tests.lines();
        let names = lines.filter_map(|it| it.strip_prefix("test ")?.strip_suffix(" ... FAILED"));
        names.collect()
    }

    fn as_shown(&self) -> String {
        if self.passed {
            return format!("test result: ok. {} passed\n", self.passes());
        }
        let failed = self.failed_tests();
        let Some(first) = failed.first() else {
            let error = self.build.lines().find(|line| line.starts_with("error"));
            return format!("{}\n", error.unwrap_or_default());
        };
        let mut shown = format!("test {first} ... FAILED\n");
        let report = self.tests.lines();
        let message = report
            .skip_while(|it| !it.contains(" panicked at "))
            .skip(1);
        for line in message.take_while(|it| !it.is_empty() && !it.starts_with("note: run with")) {
            shown += &format!("{line}\n");
        }
        shown + &format!("test result: FAILED. {} failed\n", failed.len())
    }

    /// How many tests passed, in all of the test programs together.
    fn passes(&self) -> usize {
        let counts = self.tests.lines().filter_map(|line| {
            let count = line.strip_prefix("test result: ok. ")?.split(' ').next()?;
            count.parse::<usize>().ok()
        });
        counts.sum()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::lesson::Step;

    const PASS: &str = "test result: ok. 2 passed; 0 failed\n";
    const FAILURE: &str = "test tests::a_draw ... FAILED\n\n\
        thread 'tests::a_draw' (41) panicked at src/lib.rs:9:5:\nnot yet implemented\n\
        note: run with `RUST_BACKTRACE=1`\n";

    fn run(tests: &str, build: &str) -> Run {
        Run {
            passed: tests == PASS,
            tests: tests.into(),
            build: build.into(),
        }
    }

    #[rstest]
    #[case::a_red(Colour::Red, run(FAILURE, ""), true)]
    #[case::a_red_that_passes(Colour::Red, run(PASS, ""), false)]
    #[case::a_red_from_another_test(Colour::Red, run("test a_win ... FAILED", ""), false)]
    #[case::a_red_from_a_typo(Colour::Red, run("", "error: expected `;`"), false)]
    #[case::a_green(Colour::Green, run(PASS, ""), true)]
    #[case::a_green_with_litter(Colour::Green, run(PASS, "warning: unused import"), false)]
    #[case::a_refactoring_that_fails(Colour::Refactor, run(FAILURE, ""), false)]
    fn a_commit_must_be_as_it_says(#[case] colour: Colour, #[case] run: Run, #[case] is: bool) {
        let step = Step {
            test: "a_draw".into(),
            ..Step::default()
        };
        let commit = Commit {
            colour,
            subject: String::new(),
            step: Some(step),
            code: Files::new(),
        };
        assert_eq!(run.demand_the_colour_of(&commit).is_ok(), is);
    }

    #[test]
    fn a_failure_is_shown_without_what_differs_between_machines() {
        let shown =
            "test tests::a_draw ... FAILED\nnot yet implemented\ntest result: FAILED. 1 failed\n";
        assert_eq!(run(FAILURE, "").as_shown(), shown);
    }
}

//! Tests of the harness itself: a mistake must not pass for success, and a right scenario must run.

mod checks;
mod files;
mod kata;
mod manual;
#[cfg(target_os = "linux")]
mod programs;
mod recorded;
mod refusals;
mod runner;
#[cfg(target_os = "linux")]
#[path = "../../support/signals.rs"]
mod signals;
mod suggestions;
mod tester;

use anyhow::Result;
use libtest_mimic::Trial;

/// A guard starts this program again with the project's root in this variable, and it is then the runner.
pub const AS_THE_RUNNER: &str = "TICTACTOE_RUN_AS_SCENARIOS_IN";

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = checks::trials()?;
    // These are early, as some of them wait for seconds.
    #[cfg(target_os = "linux")]
    trials.extend(programs::trials());
    trials.extend(files::trials());
    trials.extend(refusals::trials()?);
    trials.extend(runner::trials());
    trials.extend(kata::trials()?);
    trials.extend(manual::trials());
    trials.extend(recorded::trials());
    trials.extend(suggestions::trials());
    Ok(trials)
}

fn guard(name: &str, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(format!("guards::{name}"), || {
        test().map_err(|error| format!("{error:#}").into())
    })
}

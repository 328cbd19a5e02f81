//! Tests of the runner itself, for `cargo test-scenarios`: a mistake must not pass for success, and a right scenario must run.

mod agreement;
mod checks;
mod files;
#[cfg(test)]
#[cfg(unix)]
mod installed;
mod kata;
mod manual;
mod phrases;
#[cfg(target_os = "linux")]
mod programs;
mod recorded;
mod refusals;
mod runner;
mod suggestions;
mod tester;

use std::path::Path;

use anyhow::Result;
use libtest_mimic::Trial;

use crate::feature_file;
use crate::scenario::Scenario;

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = checks::trials()?;
    // These are early, as some of them wait for seconds.
    #[cfg(target_os = "linux")]
    trials.extend(programs::trials());
    #[cfg(unix)]
    trials.extend(installed::trials());
    trials.extend(agreement::trials());
    trials.extend(files::trials());
    trials.extend(refusals::trials()?);
    trials.extend(runner::trials());
    trials.extend(kata::trials()?);
    trials.extend(phrases::trials());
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

/// The scenarios of a file that stands alone, ready to run.
fn scenarios_in(file: &str, bytes: &[u8]) -> Result<Vec<Scenario>> {
    let contents = feature_file::contents(Path::new(file), bytes)?;
    let ready = |scenario| feature_file::ready(scenario, &contents.phrases);
    contents.scenarios.into_iter().map(ready).collect()
}

//! Checks a copy in a process of its own, so that one which hangs or crashes it stops nothing else.

use std::env;
use std::fs::{self, File};
use std::process::{self, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tictactoe::adapters::programs::{Ending, Kept};

use crate::command::JUDGE;
use crate::copy::{self, Place};
use crate::files;
use crate::project::Project;
use crate::verdict::Verdict;
use crate::version::Age;

/// How often a check is asked whether to stop.
const PULSE: Duration = Duration::from_millis(300);

/// Returns `None` if the time ran out.
pub fn check(
    project: &Project,
    place: &Place,
    limit: Duration,
    notes: Stdio,
) -> Result<Option<Verdict>> {
    // Waiting for a runner, or building one, is not the copy's fault, so the clock starts afterwards.
    if let Age::Earlier(runner) = Age::of(project, place, &place.lesson(project)?)? {
        runner.build(project)?;
    }
    drop(project.lock()?);
    let began = Instant::now();
    check_until(project, place, notes, || began.elapsed() >= limit)
}

/// Returns `None` if it was stopped.
pub fn check_until(
    project: &Project,
    place: &Place,
    notes: Stdio,
    should_stop: impl Fn() -> bool,
) -> Result<Option<Verdict>> {
    let answer = project
        .target()
        .join(format!("verdict-{}.json", process::id()));
    let mut words = vec![
        env::current_exe()?.into_os_string(),
        JUDGE.into(),
        place.folder.clone().into(),
    ];
    words.extend(place.number.map(|number| number.to_string().into()));
    // `cargo mutants` keeps its tests in other groups, and needs a moment to end them.
    let mut judge = Kept::start(&words, Ending::Gently, File::create(&answer)?.into(), notes)?;
    let mut status = None;
    while status.is_none() && !should_stop() {
        status = judge.wait(PULSE)?;
    }
    judge.kill();
    let text = files::read(&answer)?;
    fs::remove_file(answer).ok();
    let Some(status) = status else {
        return Ok(None);
    };
    let verdict: Result<Verdict, String> = serde_json::from_str(&text)
        .ok()
        .with_context(|| format!("the check crashed ({status})"))?;
    verdict.map(Some).map_err(anyhow::Error::msg)
}

/// The other process. It prints its verdict.
pub fn judge(project: &Project, place: &Place) -> Result<()> {
    let verdict = copy::read(&place.folder).and_then(|work| Verdict::reach(project, place, &work));
    let verdict = verdict.map_err(|error| format!("{error:#}"));
    say!("{}", serde_json::to_string(&verdict)?);
    Ok(())
}

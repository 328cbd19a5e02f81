//! Running many scenarios at once.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::options::Options;
use crate::driver::Way;
use crate::failure::Failure;
use crate::luck::OTHER_LUCK;
use crate::scenario::Scenario;
use crate::skip;

/// One scenario on one driver.
pub struct Run<'a> {
    pub scenario: &'a Scenario,
    /// There is none if no driver of the run is meant for the scenario.
    pub way: Option<&'static Way>,
    pub verdict: Verdict,
    pub time: Duration,
}

pub enum Verdict {
    Passed,
    Failed(Failure),
    /// Its steps are known, and it cannot be played, for this reason.
    Skipped(String),
    /// Its steps are known, and a dry run plays nothing.
    Matched,
    /// The run stopped at an earlier failure.
    ToCome,
}

impl Run<'_> {
    pub fn failure(&self) -> Option<&Failure> {
        match &self.verdict {
            Verdict::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed)
    }

    pub fn has_failed(&self) -> bool {
        self.failure().is_some()
    }

    pub fn driver(&self) -> &'static str {
        self.way.map_or("no driver", |way| way.name)
    }
}

/// Each scenario on each driver that is meant for it, in that order.
pub fn all<'a>(
    scenarios: impl IntoIterator<Item = &'a Scenario>,
    ways: &[&'static Way],
    options: &Options,
) -> Vec<Run<'a>> {
    let pairs = pairs(scenarios, ways);
    let next = AtomicUsize::new(0);
    let has_stopped = AtomicBool::new(false);
    let work = || {
        let mut runs = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(&(scenario, way)) = pairs.get(index) else {
                return runs;
            };
            let began = Instant::now();
            let verdict = match has_stopped.load(Ordering::Relaxed) {
                true => Verdict::ToCome,
                false => judge(scenario, way, options),
            };
            show_progress(&verdict);
            let run = Run {
                scenario,
                way,
                verdict,
                time: began.elapsed(),
            };
            has_stopped.fetch_or(options.fail_fast && run.has_failed(), Ordering::Relaxed);
            runs.push((index, run));
        }
    };
    // One at a time, the first failure is the same in every run.
    let threads = match options.fail_fast {
        true => 1,
        false => thread::available_parallelism().map_or(1, usize::from),
    };
    let mut runs: Vec<_> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(work)));
        let done = workers.into_iter().map(|worker| worker.join());
        done.flat_map(|runs| runs.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    runs.sort_by_key(|(index, _)| *index);
    runs.into_iter().map(|(_, run)| run).collect()
}

fn pairs<'a>(
    scenarios: impl IntoIterator<Item = &'a Scenario>,
    ways: &[&'static Way],
) -> Vec<(&'a Scenario, Option<&'static Way>)> {
    let mut pairs = Vec::new();
    for scenario in scenarios {
        let is_meant = |way: &&Way| scenario.fits(way) || skip::on(way, scenario).is_some();
        let meant = Vec::from_iter(ways.iter().copied().filter(is_meant));
        if meant.is_empty() {
            pairs.push((scenario, None));
        }
        pairs.extend(meant.into_iter().map(|way| (scenario, Some(way))));
    }
    pairs
}

fn judge(scenario: &Scenario, way: Option<&'static Way>, options: &Options) -> Verdict {
    let Some(way) = way else {
        return without_playing(scenario, Verdict::Skipped(skip::everywhere(scenario)));
    };
    if let Some(reason) = skip::on(way, scenario) {
        return without_playing(scenario, Verdict::Skipped(reason));
    }
    if options.dry_run {
        return without_playing(scenario, Verdict::Matched);
    }
    if scenario.needs_other_luck_than(way) {
        return Verdict::Skipped(OTHER_LUCK.to_owned());
    }
    match scenario.run(way) {
        Ok(()) => Verdict::Passed,
        Err(failure) => Verdict::Failed(failure),
    }
}

/// An unknown step fails a scenario, whether or not it is played.
fn without_playing(scenario: &Scenario, verdict: Verdict) -> Verdict {
    match scenario.calls() {
        Ok(_) => verdict,
        Err(failure) => Verdict::Failed(failure),
    }
}

fn show_progress(verdict: &Verdict) {
    let sign = match verdict {
        Verdict::Passed => b".",
        Verdict::Failed(_) => b"F",
        Verdict::Skipped(_) | Verdict::Matched => b"-",
        Verdict::ToCome => return,
    };
    let mut out = io::stdout();
    out.write_all(sign).and_then(|()| out.flush()).ok();
}

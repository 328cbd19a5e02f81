//! Running many scenarios at once.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::driver::Way;
use crate::failure::Failure;
use crate::scenario::Scenario;
use crate::world::refusals::Refused;

/// One scenario on one driver.
pub struct Run<'a> {
    pub scenario: &'a Scenario,
    pub way: &'static Way,
    pub verdict: Verdict,
    pub time: Duration,
}

pub enum Verdict {
    /// With the refusals that no step checked.
    Passed(Vec<Refused>),
    Failed(Failure),
    /// It belongs after a stage that has failed.
    Skipped,
}

impl Run<'_> {
    pub fn failure(&self) -> Option<&Failure> {
        match &self.verdict {
            Verdict::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed(_))
    }
}

/// Each scenario on each driver that it fits, in that order, with a dot or an F as each ends.
pub fn all<'a>(
    scenarios: impl IntoIterator<Item = &'a Scenario>,
    ways: &[&'static Way],
    is_strict: bool,
) -> Vec<Run<'a>> {
    let pairs = Vec::from_iter(scenarios.into_iter().flat_map(|scenario| {
        let fitting = ways.iter().filter(|way| scenario.fits(way));
        fitting.map(move |&way| (scenario, way))
    }));
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let mine = indices.take_while(|&index| index < pairs.len());
        Vec::from_iter(mine.map(|index| (index, one(pairs[index].0, pairs[index].1, is_strict))))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut runs: Vec<_> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        let done = workers.into_iter().map(|worker| worker.join());
        done.flat_map(|runs| runs.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    runs.sort_by_key(|(index, _)| *index);
    runs.into_iter().map(|(_, run)| run).collect()
}

fn one<'a>(scenario: &'a Scenario, way: &'static Way, is_strict: bool) -> Run<'a> {
    let began = Instant::now();
    let result = match is_strict {
        true => scenario.run_strictly(way).map(|()| Vec::new()),
        false => scenario.run(way),
    };
    let (verdict, sign) = match result {
        Ok(unchecked) => (Verdict::Passed(unchecked), b"."),
        Err(failure) => (Verdict::Failed(failure), b"F"),
    };
    let mut out = io::stdout();
    out.write_all(sign).and_then(|()| out.flush()).ok();
    Run {
        scenario,
        way,
        verdict,
        time: began.elapsed(),
    }
}

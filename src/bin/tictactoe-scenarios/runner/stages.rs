//! The kata: a program takes the `@rules` scenarios a file at a time, and stops where it fails.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::library::Library;
use super::options::Options;
use super::run::{self, Run, Verdict};
use crate::driver::Way;
use crate::scenario::Scenario;

/// From a tag such as `@stage-3`.
pub fn stage_of(scenario: &Scenario) -> Option<usize> {
    let mut tags = scenario.tags.iter();
    tags.find_map(|tag| tag.strip_prefix("stage-")?.parse().ok())
}

/// The scenarios that have no stage come last.
pub fn run<'a>(scenarios: &'a [Scenario], way: &'static Way, options: &Options) -> Vec<Run<'a>> {
    let mut in_order = Vec::from_iter(scenarios);
    in_order.sort_by_key(|it| stage_of(it).unwrap_or(usize::MAX));
    let mut runs = Vec::new();
    for stage in in_order.chunk_by(|a, b| stage_of(a) == stage_of(b)) {
        if options.dry_run || !runs.iter().any(Run::has_failed) {
            runs.extend(run::all(stage.iter().copied(), &[way], options));
        } else {
            runs.extend(stage.iter().map(|scenario| Run {
                scenario,
                way: Some(way),
                verdict: Verdict::ToCome,
                time: Duration::ZERO,
            }));
        }
    }
    runs
}

/// A line for each stage that was picked, and then how far the program has come.
pub fn progress(runs: &[Run], library: &Library) -> Result<String> {
    let (mut text, mut reached, mut passed_in_all) = (String::new(), None, 0);
    for stage in runs.chunk_by(|a, b| stage_of(a.scenario) == stage_of(b.scenario)) {
        let Some(number) = stage_of(stage[0].scenario) else {
            continue;
        };
        let (name, count) = (&stage[0].scenario.feature, stage.len());
        let passed = stage.iter().filter(|run| run.has_passed()).count();
        let result = match stage[0].verdict {
            Verdict::ToCome => "to come".to_owned(),
            _ => format!("{passed} of {count}"),
        };
        text += &format!("Stage {number}  {result:<9} {name}\n");
        reached = reached.or((passed < count).then_some((number, name)));
        passed_in_all += passed;
    }
    if text.is_empty() {
        return Ok(text);
    }
    let stages = all_stages(library)?;
    let last = stages.iter().max().unwrap_or(&0);
    if let Some((number, name)) = reached {
        text += &format!("You have reached stage {number} of {last}: {name}.\n");
    } else if passed_in_all >= stages.len() {
        text += &format!("You have passed all {last} stages.\n");
        if runs.iter().any(Run::has_failed) {
            text += "What failed is beyond the rules. `--tags @rules` leaves it out.\n";
        }
    }
    Ok(text)
}

/// The stage of each scenario of the kata, picked or not.
fn all_stages(library: &Library) -> Result<Vec<usize>> {
    let files = library.read(Path::new("features/rules"))?;
    let files = files.into_iter().flat_map(|(_, contents)| contents);
    Ok(files
        .flat_map(|it| it.scenarios)
        .filter_map(|it| stage_of(&it))
        .collect())
}

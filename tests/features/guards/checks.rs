//! On every driver, each kind of `Then` can fail.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use gherkin::StepType;
use libtest_mimic::Trial;

use super::guard;
use crate::driver::Way;
use crate::drivers::WAYS;
use crate::feature_file;
use crate::glossary::DEFINITIONS;
use crate::scenario::Scenario;

const WRONG: &str = "tests/features/guards/wrong.feature";

pub fn trials() -> Result<Vec<Trial>> {
    let scenarios = feature_file::read(Path::new(WRONG))?;
    let mut trials = Vec::new();
    for way in WAYS {
        for scenario in scenarios.iter().cloned() {
            let last = scenario.steps.last().map_or("", |step| &step.value);
            let name = format!("on {}::{last} can fail (line {})", way.name, scenario.line);
            trials.push(guard(&name, move || fails_at_its_last_step(&scenario, way)));
        }
    }
    trials.push(guard("every check is tried wrong", move || {
        every_check_is_in(&scenarios)
    }));
    Ok(trials)
}

/// It is run even on a driver that lacks its tags, as it would be if they were forgotten.
fn fails_at_its_last_step(scenario: &Scenario, way: &'static Way) -> Result<()> {
    let Err(failure) = scenario.run(way) else {
        bail!("it passed")
    };
    let last = scenario.steps.last().map_or("", |step| &step.value);
    let is_as_meant = failure.step.ends_with(last) && failure.message.starts_with("Expected: ");
    ensure!(
        is_as_meant || !scenario.fits(way),
        "it failed for another reason:\n{failure}"
    );
    Ok(())
}

fn every_check_is_in(scenarios: &[Scenario]) -> Result<()> {
    let last_calls = scenarios.iter().filter_map(|it| it.calls().ok()?.pop());
    let tried = Vec::from_iter(last_calls.map(|call| call.definition.expression.to_string()));
    let checks = DEFINITIONS.iter().filter(|it| it.kind == StepType::Then);
    let mut missing = Vec::from_iter(checks.map(|it| it.expression.to_string()));
    missing.retain(|check| !tried.contains(check));
    ensure!(missing.is_empty(), "{WRONG} lacks {missing:#?}");
    Ok(())
}

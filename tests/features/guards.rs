//! Tests of the harness itself: a mistake in a scenario must not pass for success.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use libtest_mimic::Trial;

use crate::{ROOT, scenario};

const START: &str = "Scenario: S\nGiven Red is X and Blue is O\n";

/// What is wrong, the steps that have it, and what the failure must say.
const MISTAKES: [(&str, &str, &str); 7] = [
    (
        "tags that no driver has together",
        "@local @online\nScenario: T\nThen Red wins",
        "fits no driver",
    ),
    (
        "an undefined step",
        "When Red dances",
        "doesn't match any function",
    ),
    (
        "a wrong expectation",
        "When Red plays 5\nThen Red wins",
        ".../.X./...",
    ),
    (
        "a move by the wrong player",
        "When Blue plays 5",
        "Blue's turn",
    ),
    (
        "a line left unused",
        "When someone types \"quit\"\nAnd someone types \"5\"",
        "never read",
    ),
    (
        "a misspelt tag",
        "@typd\nScenario: T\nThen Red wins",
        "@typd is not a tag",
    ),
    ("a scenario without steps", "Scenario: T", "has no steps"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(MISTAKES.map(|(mistake, steps, complaint)| {
        let feature = format!("Feature: F\n{START}{steps}\n");
        Trial::test(format!("guards::{mistake} fails"), move || {
            Ok(fails(Some(&feature), complaint)?)
        })
    }));
    trials.push(Trial::test("guards::an empty run fails", || {
        Ok(fails(None, "no scenario")?)
    }));
    trials.push(Trial::test("guards::the manual lists every step", || {
        Ok(every_step_is_listed()?)
    }));
    trials
}

fn fails(feature: Option<&str>, complaint: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    if let Some(feature) = feature {
        fs::write(folder.path().join("mistake.feature"), feature)?;
    }
    let on_the_first_driver = |plan: Vec<(_, scenario::Scenario)>| plan[0].1.run(plan[0].0);
    let Err(error) = scenario::plan(folder.path()).and_then(on_the_first_driver) else {
        bail!("it passed")
    };
    ensure!(
        format!("{error:#}").contains(complaint),
        "it failed for another reason: {error:#}"
    );
    Ok(())
}

fn every_step_is_listed() -> Result<()> {
    let manual = fs::read_to_string(Path::new(ROOT).join("docs/features.md"))?;
    let mut steps = Vec::new();
    for file in fs::read_dir(Path::new(ROOT).join("tests/features/steps"))? {
        let source = fs::read_to_string(file?.path())?;
        let quoted = source
            .split("expr = \"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next());
        steps.extend(quoted.map(str::to_owned));
    }
    ensure!(!steps.is_empty(), "no steps were found");
    steps.retain(|step| !manual.contains(&format!("`{step}`")));
    ensure!(
        steps.is_empty(),
        "docs/features.md does not list {steps:#?}"
    );
    Ok(())
}

//! Tests of the harness itself: a mistake in a scenario must not pass for success.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use libtest_mimic::Trial;

use crate::{ROOT, scenario};

const START: &str = "Scenario: S\nGiven Red is X and Blue is O\n";

/// What is wrong, the steps that have it, and what the failure must say.
const MISTAKES: [(&str, &str, &str); 10] = [
    ("a misspelt keyword", "Wen Red plays 5", "line 4, \"Wen Red"),
    (
        "a misspelt name",
        "Then it is red's turn",
        "nobody is called red",
    ),
    (
        "words without their tag",
        "Then the screen shows \"Red\"",
        "put @words",
    ),
    (
        "tags that no driver has together",
        "@local @online\nScenario: T\nThen Red wins",
        "fits no driver",
    ),
    (
        "an undefined step",
        "When Red dances",
        "docs/features.md lists the steps",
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

/// The same for mistakes in a whole file.
const BAD_FILES: [(&str, &str, &str); 4] = [
    ("an empty file", "", "begins with `Feature:`"),
    (
        "a feature without its colon",
        "Feature F\nScenario: S\nThen Red wins",
        "line 1, \"Feature F\"",
    ),
    (
        "a scenario without its colon",
        "Feature: F\nScenario: S\nThen Red wins\n\nScenario T\nThen Red wins",
        "line 5, \"Scenario T\"",
    ),
    (
        "a move before anyone has a mark",
        "Feature: F\nScenario: S\nWhen they play 1",
        "Given Red is X and Blue is O",
    ),
];

pub fn trials() -> Vec<Trial> {
    let in_a_file =
        |(mistake, steps, complaint)| (mistake, format!("Feature: F\n{START}{steps}\n"), complaint);
    let files = BAD_FILES.map(|(mistake, file, complaint)| (mistake, file.to_owned(), complaint));
    let mistakes = MISTAKES.map(in_a_file).into_iter().chain(files);
    let mut trials = Vec::from_iter(mistakes.map(|(mistake, feature, complaint)| {
        Trial::test(format!("guards::{mistake} fails"), move || {
            Ok(fails(Some(&feature), complaint)?)
        })
    }));
    trials.push(Trial::test("guards::an empty run fails", || {
        Ok(fails(None, "no scenario")?)
    }));
    trials.push(Trial::test("guards::a file saved on Windows runs", || {
        let feature =
            format!("\u{feff}Feature: F\n{START}When Red plays 5\nThen it is Blue's turn");
        Ok(run(Some(&feature.replace('\n', "\r\n")))?)
    }));
    trials.push(Trial::test("guards::the manual lists every step", || {
        Ok(every_step_is_listed()?)
    }));
    trials
}

/// Runs the first scenario of a folder that holds this feature or none, on the first driver.
fn run(feature: Option<&str>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    if let Some(feature) = feature {
        fs::write(folder.path().join("guard.feature"), feature)?;
    }
    let (way, scenario) = &scenario::plan(folder.path())?[0];
    scenario.run(way).map(drop)
}

fn fails(feature: Option<&str>, complaint: &str) -> Result<()> {
    let Err(error) = run(feature) else {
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

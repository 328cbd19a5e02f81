//! No refusal goes by in silence.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use libtest_mimic::Trial;

use super::guard;
use super::tester::Tester;
use crate::driver::Way;
use crate::drivers::WAYS;
use crate::feature_file;
use crate::scenario::Scenario;

const UNCHECKED: &str = "tests/features/guards/unchecked.feature";

const FEATURE: &str = "\
Feature: A
  Background:
    Given Red is X and Blue is O
  Scenario: Passes by luck
    When they play 1, 1, 4, 2, 5, 3
    Then Red wins
  Scenario: Apart
    When Red plays 5
    And Red asks to undo
    Then the board is empty
";
const TAKEN: &str = "Blue was told that the cell is taken, at a.feature:5: When they play 1, 1";

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = vec![
        guard("an unchecked refusal is one warning", warning),
        guard("an unchecked refusal fails under --strict", strict),
        guard("a failure shows the refusal before it", undo_online),
    ];
    for scenario in feature_file::read(Path::new(UNCHECKED))? {
        for way in WAYS.iter().filter(|way| scenario.fits(way)) {
            let name = format!("on {}::unchecked::{}", way.name, scenario.name);
            let scenario = scenario.clone();
            trials.push(guard(&name, move || is_warned_of(&scenario, way)));
        }
    }
    Ok(trials)
}

fn is_warned_of(scenario: &Scenario, way: &'static Way) -> Result<()> {
    let marked = scenario.steps.iter().find(|it| it.keyword.trim() == "But");
    let marked = marked.context("No step begins with But.")?;
    let unchecked = scenario.run(way).map_err(|failure| anyhow!("{failure}"))?;
    let steps = Vec::from_iter(unchecked.iter().map(|it| &it.step));
    let is_as_meant = matches!(steps[..], [step] if step.ends_with(&marked.value));
    ensure!(is_as_meant, "the warnings are for {steps:#?}");
    Ok(())
}

fn warning() -> Result<()> {
    let tester = Tester::with("a.feature", FEATURE)?;
    let printed = tester.passes(&["a.feature:4", "--driver=interactors,json"])?;
    ensure!(printed.0.matches("warning:").count() == 1, "{}", printed.0);
    printed.says(&format!("warning: no step checks that {TAKEN}"))
}

fn strict() -> Result<()> {
    let tester = Tester::with("a.feature", FEATURE)?;
    let printed = tester.fails(&["a.feature:4", "--driver=interactors", "--strict"])?;
    printed.says(&format!("Refused: {TAKEN}"))
}

fn undo_online() -> Result<()> {
    let tester = Tester::with("a.feature", FEATURE)?;
    let printed = tester.fails(&["a.feature:7", "--driver=websocket"])?;
    printed.says("Refused: Red was told that it is not allowed, at a.feature:9: And Red asks")?;
    printed.says("share a screen")
}

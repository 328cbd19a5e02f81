//! No refusal, missing check or idle step goes by in silence.

use std::fs;

use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;

use super::tester::Tester;
use super::{guard, scenarios_in};
use crate::driver::Way;
use crate::drivers::WAYS;
use crate::luck::OTHER_LUCK;
use crate::scenario::Scenario;

const UNCHECKED: &str = "src/bin/tictactoe-scenarios/guards/unchecked.feature";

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
  @online
  Scenario: Apart, and meant to be
    When Red plays 5
    And Red asks to undo
    Then the board is empty
";
const TAKEN: &str = "Blue was told that the cell is taken, at a.feature:5: When they play 1, 1";

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = vec![
        guard("an unchecked refusal fails", unchecked),
        guard("a seeded reply is skipped where the luck differs", seeded),
        guard("a failure shows the refusal before it", undo_online),
        guard(
            "an undo for one screen is skipped online",
            undo_at_one_screen,
        ),
    ];
    for scenario in scenarios_in(UNCHECKED, &fs::read(UNCHECKED)?)? {
        for way in WAYS.iter().filter(|way| scenario.fits(way)) {
            let name = format!("on {}::unchecked::{}", way.name, scenario.name);
            let scenario = scenario.clone();
            trials.push(guard(&name, move || {
                fails_at_the_marked_step(&scenario, way)
            }));
        }
    }
    Ok(trials)
}

fn fails_at_the_marked_step(scenario: &Scenario, way: &'static Way) -> Result<()> {
    let marked = scenario.steps.iter().find(|it| it.keyword.trim() == "But");
    let marked = marked.context("No step begins with But.")?;
    let failure = scenario.run(way).err().context("it passed")?;
    let place = format!(":{}: But", marked.position.line);
    ensure!(
        failure.step.contains(&place),
        "it failed elsewhere:\n{failure}"
    );
    Ok(())
}

fn unchecked() -> Result<()> {
    let tester = Tester::with("a.feature", FEATURE)?;
    let printed = tester.fails(&["a.feature:4", "--driver=interactors"])?;
    printed.says(&format!("Refused: {TAKEN}"))
}

fn seeded() -> Result<()> {
    let feature = "Feature: A\nScenario: S\nGiven Red is X against the easy computer\n\
        And the seed is 3\nWhen Red plays 1\nThen the board has 2 marks\n";
    let tester = Tester::with("a.feature", feature)?;
    tester
        .passes(&["a.feature", "--driver=json,websocket"])?
        .says(OTHER_LUCK)
}

fn undo_at_one_screen() -> Result<()> {
    Tester::with("a.feature", FEATURE)?
        .passes(&["a.feature:7", "--driver=json,websocket"])?
        .says("Apart, on websocket (its two people are apart")
}

fn undo_online() -> Result<()> {
    let tester = Tester::with("a.feature", FEATURE)?;
    let printed = tester.fails(&["a.feature:12", "--driver=websocket"])?;
    printed.says("Refused: Red was told that it is not allowed, at a.feature:14: And Red asks")?;
    printed.says("share a screen")
}

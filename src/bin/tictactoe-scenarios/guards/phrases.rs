//! A tester's own steps run as the steps that they stand for, and hide no mistake.

use std::fs;

use anyhow::{Context, Result};
use libtest_mimic::Trial;

use super::guard;
use super::tester::Tester;

const MANUAL: &str = include_str!("../../../../docs/features.md");

const STEPS: &str = "\
Feature: Words
  @step
  Scenario: <who> is next
    Then it is <who>'s turn
  @step
  Scenario: <who> opens, and <other> is next
    When <who> plays 5
    Then <other> is next
  @step
  Scenario: round and round
    When round and round
  @step
  Scenario: a move is made
    When they play 1
  @step
  Scenario: <who> takes the <cell>
    When <who> plays <cell>
";

/// The last lines of a scenario, whether it passes, and what is said.
const USES: [(&str, bool, &str); 9] = [
    (
        "When Red takes the top left\nThen cell 1 holds X",
        true,
        "1 passed, 0 failed.",
    ),
    (
        "When Red opens, and \"Mary Ann\" is next",
        true,
        "1 passed, 0 failed.",
    ),
    (
        "When Red opens, and Red is next",
        false,
        "At ./a.feature:4: When Red opens, and Red is next\n   \
        ./words.feature:8: Then Red is next\n   ./words.feature:4: Then it is Red's turn\n",
    ),
    (
        "When round and round",
        false,
        "a.feature:4: the @step at ./words.feature:10 uses itself",
    ),
    (
        "Then a move is made",
        false,
        "a.feature:4: this step checks nothing",
    ),
    ("Then Red is next\n| X |", false, "would never be read"),
    (
        "Then Red is next\nScenario: T\nThn Red is next\nThen Red wins",
        false,
        "taken for a description",
    ),
    (
        "Then Red is next\nScenario: T\n- Then Red is next\nThen Red wins",
        false,
        "taken for a description",
    ),
    (
        "Then Red is next\n@step\nScenario: Blue wins at once\nThen Blue wins",
        true,
        "warning: ./a.feature:6: this scenario is tagged @step, so it is not run, and nothing uses it",
    ),
];

pub fn trials() -> Vec<Trial> {
    let uses = USES.map(|(steps, passes, words)| {
        guard(&format!("a @step is used in {steps:?}"), move || {
            let file =
                format!("Feature: F\nScenario: S\nGiven Red is X and \"Mary Ann\" is O\n{steps}\n");
            let tester = Tester::with("a.feature", file)?;
            fs::write(tester.0.path().join("words.feature"), STEPS)?;
            let run = if passes {
                Tester::passes
            } else {
                Tester::fails
            };
            run(&tester, &[".", "--driver=json"])?.says(words)
        })
    });
    let manual = guard("the manual's file of @steps runs its example", the_manual);
    uses.into_iter().chain([manual]).collect()
}

fn the_manual() -> Result<()> {
    let listing = |title: &str| {
        let mut blocks = MANUAL
            .split("```")
            .filter_map(|it| it.strip_prefix("gherkin\n"));
        blocks
            .find(|it| it.contains(title))
            .context("the manual lacks a listing")
    };
    let tester = Tester::with("words.feature", listing("Feature: Our words")?)?;
    fs::write(
        tester.0.path().join("a.feature"),
        listing("Feature: In our words")?,
    )?;
    tester
        .passes(&[".", "--strict"])?
        .says("2 passed, 0 failed.")
}

//! The runner runs what was picked, and says what went wrong.

use std::fs;

use anyhow::{Result, ensure};
use libtest_mimic::Trial;

use super::guard;
use super::tester::{Printed, Tester};

const FEATURE: &str = "\
Feature: Q & <A>
  Background:
    Given Red is X and Blue is O
  @smoke
  Scenario: Right
    Then it is Red's turn
  @slow
  Scenario Outline: Half right
    When Red plays 5
    Then it is <name>'s turn
    Examples:
      | name |
      # Wrong:
      | Red  |
      | Blue |
  @online
  Scenario: Apart
    Then both players are connected
";

/// The arguments, whether they pass, and what is said.
const PICKS: [(&[&str], bool, &str); 26] = [
    (&["."], false, "2 passed, 1 failed, 1 skipped."),
    (&["a.feature:2"], false, "2 passed, 1 failed, 1 skipped."),
    (&["a.feature:4"], true, "1 passed, 0 failed."),
    (&["a.feature:12"], false, "1 passed, 1 failed."),
    (&["a.feature:5"], true, "1 passed, 0 failed."),
    (&["a.feature:6"], true, "1 passed, 0 failed."),
    (&["a.feature:8"], false, "1 passed, 1 failed."),
    (&["a.feature:14"], false, "0 passed, 1 failed."),
    (&["a.feature:5:15", "./a.feature:5"], true, "2 passed"),
    (&["a.feature:99"], false, "no scenario at a.feature:99"),
    (&["b.feature"], false, "there is no b.feature"),
    (&[".", "--tags=not (@slow or @online)"], true, "1 passed"),
    (
        &[".", "--tags=@smoke or @slow and @online"],
        true,
        "1 passed",
    ),
    (&["a.feature:5", "--tags="], true, "1 passed"),
    (
        &["--steps"],
        true,
        "When {name} plays {cell}\n    When Red plays 5\n",
    ),
    (
        &["."],
        false,
        "SKIPPED ./a.feature:17: Apart (no driver of this run",
    ),
    (&[".", "--name=Right"], true, "1 passed, 0 failed."),
    (
        &[".", "--name=Right", "--name=Rigth"],
        true,
        "warning: no scenario has \"Rigth\" in its name",
    ),
    (
        &["--junit", "a.feature"],
        false,
        "a.feature is not a JUnit report, so it is left as it is",
    ),
    (&[".", "--dry-run"], true, "3 matched, 0 failed, 1 skipped."),
    (
        &[".", "--fail-fast"],
        false,
        "1 passed, 1 failed, 2 to come.",
    ),
    (
        &[".", "--tags=@smoke or @wip"],
        true,
        "warning: no scenario has the tag @wip",
    ),
    (
        &[".", "--tags=@smoke or @wip", "--strict"],
        false,
        "Warnings: 1",
    ),
    (&[".", "--tags=smoke"], false, "with its @"),
    (&[".", "--tags=@smok"], false, "no scenario ran"),
    (&[".", "--tags=@online"], false, "no scenario ran"),
];

pub fn trials() -> Vec<Trial> {
    let picks = PICKS.map(|(arguments, passes, words)| {
        guard(&format!("the runner takes {arguments:?}"), move || {
            let (tester, arguments) = (tester()?, [arguments, &["--driver=json"]].concat());
            let run = if passes {
                Tester::passes
            } else {
                Tester::fails
            };
            run(&tester, &arguments)?.says(words)
        })
    });
    let others = [
        guard("a failure is short, and printed once", one_failure),
        guard("the results are written as JUnit", junit),
        guard("no two JUnit cases share an identity", identities),
        guard("every unknown step is reported in one run", unknown_steps),
        guard("an unknown step gets its advice once", || {
            let file = "Feature: F\nScenario: A\nThen pigs fly\nScenario: B\nThen pigs fly\n";
            let printed = Tester::with("a.feature", file)?.fails(&[".", "--driver=json"])?;
            ensure!(
                printed.0.matches("The nearest").count() == 1,
                "{}",
                printed.0
            );
            printed.says("a.feature:5: Then pigs fly")
        }),
        guard("a bad file fails, but the others run", bad_file),
        guard(
            "a scenario that no driver runs has its steps matched",
            || {
                let file = "@online\nFeature: F\nScenario: S\nThen pigs fly\n";
                let printed = Tester::with("a.feature", file)?.fails(&[".", "--driver=json"])?;
                printed.says("There is no such step")
            },
        ),
        guard(
            "the project's scenarios are written to a new folder",
            || {
                let tester = tester()?;
                tester.passes(&["--export=copy"])?;
                tester
                    .passes(&["copy", "--dry-run", "--strict"])?
                    .says("0 failed")?;
                tester.fails(&["--export=copy"])?.says("exists already")
            },
        ),
        guard("an empty folder fails", || {
            let printed = Tester::with("notes.txt", "")?.fails(&["."])?;
            printed.says("there is no scenario in .")
        }),
    ];
    picks.into_iter().chain(others).collect()
}

fn tester() -> Result<Tester> {
    Tester::with("a.feature", FEATURE)
}

fn one_failure() -> Result<()> {
    let printed = tester()?.fails(&["a.feature:14"])?;
    printed.says("FAILED a.feature:14: Half right (line 14)\non interactors, console, json, ")?;
    printed.says(
        "\nExpected: Red's turn\nSeen:     Blue's turn\nAt a.feature:10: Then it is Red's turn\n\
        Board:\n  . . .\n  . X .\n  . . .\nEnd of the transcript:\n",
    )?;
    let (text, failures) = (&printed.0, printed.0.matches("Expected:").count());
    ensure!(failures == 1 && text.lines().count() <= 30, "{text}");
    Ok(())
}

fn junit() -> Result<()> {
    let tester = tester()?;
    tester.fails(&["a.feature", "--driver=json", "--junit=out/results.xml"])?;
    let xml = fs::read_to_string(tester.0.path().join("out/results.xml"))?;
    for part in [
        r#"<testsuites tests="4" failures="1" errors="0" "#,
        r#"<testsuite name="Q &amp; &lt;A&gt;" tests="4" failures="1" errors="0" "#,
        r#"<skipped message="no driver of this run can play it, with @online">"#,
        r#"<failure message="Expected: Red&apos;s turn">"#,
    ] {
        ensure!(xml.contains(part), "no {part} in:\n{xml}");
    }
    tester.fails(&["wrong.feature", "--junit=out/results.xml"])?;
    ensure!(fs::read_to_string(tester.0.path().join("out/results.xml"))? == xml);
    let again = tester.passes(&["a.feature:5", "--driver=json", "--junit=out/results.xml"])?;
    again.says("1 passed")
}

fn identities() -> Result<()> {
    let scenario = "Scenario: Same\nGiven Red is X and Blue is O\nThen it is Red's turn\n";
    let file = format!("Feature: F\nRule: A\n{scenario}Rule: B\n{scenario}{scenario}");
    let tester = Tester::with("a.feature", file)?;
    tester.passes(&["a.feature", "--driver=json", "--junit=results.xml"])?;
    let xml = Printed(fs::read_to_string(tester.0.path().join("results.xml"))?);
    xml.says(r#"classname="json.F.A" name="Same" "#)?;
    xml.says(r#"classname="json.F.B" name="Same" "#)?;
    xml.says(r#"classname="json.F.B" name="Same (a.feature:10)" "#)
}

fn unknown_steps() -> Result<()> {
    let file = "Feature: F\nBackground:\nGiven one\nScenario: A\nWhen two\nThen three\n\
        Scenario: B\nThen four\n";
    let printed = Tester::with("a.feature", file)?.fails(&["a.feature", "--driver=json"])?;
    ensure!(
        printed.0.matches("tagged @step").count() == 1,
        "{}",
        printed.0
    );
    let steps = [
        "3: Given one",
        "5: When two",
        "6: Then three",
        "8: Then four",
    ];
    steps
        .iter()
        .try_for_each(|step| printed.says(&format!("At a.feature:{step}")))
}

fn bad_file() -> Result<()> {
    let tester = tester()?;
    fs::write(tester.0.path().join("b.feature"), "Featur: B")?;
    let printed = tester.fails(&[".", "--driver=json", "--tags=@smoke"])?;
    printed.says("1 passed, 0 failed. Files with mistakes: 1.")
}

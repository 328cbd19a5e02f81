//! The `@rules` scenarios pass a right game in another language, and stop each wrong one.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use libtest_mimic::Trial;
use serde::Deserialize;

use super::guard;
use super::tester::Tester;

const GAME: &str = include_str!("../kata/game.py");
const QUICK_JSON: &str = include_str!("quick_json.py");

/// The interpreter itself, as `python3` may be a script that is slow to start it.
static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
    let ask = ["-c", "import sys; print(sys.executable)"];
    let answer = Command::new("python3").args(ask).output().ok()?;
    let path = String::from_utf8(answer.stdout).ok()?;
    answer.status.success().then(|| path.trim().to_owned())
});

#[derive(Deserialize)]
struct Bugs {
    bug: Vec<Bug>,
}

#[derive(Deserialize)]
struct Bug {
    says: String,
    /// The name of a scenario that catches it. Only that one is run.
    scenario: String,
    stage: usize,
    find: String,
    put: String,
}

pub fn trials() -> Result<Vec<Trial>> {
    let bugs: Bugs = toml::from_str(include_str!("../kata/bugs.toml"))?;
    let mut trials = vec![guard("kata::the example passes", || {
        let printed =
            Tester::with("game.py", GAME)?.passes(&["--tags=@rules", "--strict", &program()?])?;
        printed.says("You have passed all 7 stages.")
    })];
    trials.push(guard("kata::it passes with the stand-in for json", || {
        let tester = with_quick_json(GAME)?;
        tester.passes(&["--tags=@rules", &program()?]).map(drop)
    }));
    trials.extend(bugs.bug.into_iter().map(|bug| {
        let name = format!("kata::it is caught if {}", bug.says);
        guard(&name, move || is_caught(&bug))
    }));
    let lacks_python = PYTHON.is_none();
    if lacks_python {
        eprintln!("note: there is no python3, so the guards::kata tests are skipped");
    }
    let trials = trials.into_iter();
    Ok(trials
        .map(|it| it.with_ignored_flag(lacks_python))
        .collect())
}

/// Without Python every program fails, which must not pass for a bug that was caught.
fn program() -> Result<String> {
    let python = PYTHON.as_deref().context("there is no python3")?;
    Ok(format!("--program='{python}' -S game.py"))
}

fn with_quick_json(game: &str) -> Result<Tester> {
    let tester = Tester::with("game.py", game)?;
    fs::write(tester.0.path().join("json.py"), QUICK_JSON)?;
    Ok(tester)
}

fn is_caught(bug: &Bug) -> Result<()> {
    ensure!(
        GAME.matches(&bug.find).count() == 1,
        "`find` must match once"
    );
    let tester = with_quick_json(&GAME.replace(&bug.find, &bug.put))?;
    let printed = tester.fails(&[&place_of(&bug.scenario)?, &program()?])?;
    for slip in ["SyntaxError", "NameError"] {
        ensure!(!printed.0.contains(slip), "{}", printed.0);
    }
    printed.says(&format!("You have reached stage {} of", bug.stage))
}

/// The `FILE:LINE` of a scenario or an outline of the kata.
fn place_of(scenario: &str) -> Result<String> {
    let heading = format!(": {scenario}");
    for entry in fs::read_dir("features/rules")? {
        let path = entry?.path();
        let text = fs::read_to_string(&path)?;
        if let Some(index) = text.lines().position(|line| line.ends_with(&heading)) {
            return Ok(format!("{}:{}", path.display(), index + 1));
        }
    }
    bail!("the kata has no scenario called {scenario:?}")
}

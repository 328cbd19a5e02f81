//! The `@rules` scenarios pass a right game in another language, and stop each wrong one.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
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
    stage: usize,
    find: String,
    put: String,
}

pub fn trials() -> Result<Vec<Trial>> {
    let bugs: Bugs = toml::from_str(include_str!("../kata/bugs.toml"))?;
    let mut trials = vec![guard("kata::the example passes", || {
        let printed =
            Tester::with("game.py", GAME)?.passes(&["--tags=@rules", "--strict", &program()])?;
        printed.says("You have passed all 7 stages.")
    })];
    trials.push(guard("kata::it passes with the stand-in for json", || {
        let tester = with_quick_json(GAME)?;
        tester.passes(&["--tags=@rules", &program()]).map(drop)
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

fn program() -> String {
    format!(
        "--program='{}' -S game.py",
        PYTHON.as_deref().unwrap_or_default()
    )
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
    let printed = tester.fails(&["--tags=@rules", &program()])?;
    ensure!(!printed.0.contains("SyntaxError"), "{}", printed.0);
    printed.says(&format!("You have reached stage {} of", bug.stage))
}

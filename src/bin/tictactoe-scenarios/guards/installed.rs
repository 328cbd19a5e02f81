//! The two commands as they are handed out: in a folder of their own, with no Rust and no clone.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use libtest_mimic::Trial;
use tempfile::{TempDir, tempdir};
use tictactoe::adapters::harness::game;

use super::guard;

const RUNNER: &str = "tictactoe-scenarios";
const MINE: &str = "Feature: Mine\nScenario: The centre\nGiven Red is X and Blue is O\n\
    When Red plays 5\nThen it is Blue's turn\n";

/// It holds links, since a program cannot be started while a copy of it is being written.
static INSTALLED: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = game::binary().with_file_name("installed");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder).unwrap();
    for command in ["tictactoe", RUNNER] {
        fs::hard_link(game::binary().with_file_name(command), folder.join(command)).unwrap();
    }
    folder
});

pub fn trials() -> Vec<Trial> {
    let trial = |name: &str, test: fn()| {
        guard(&format!("installed::{name}"), move || {
            test();
            Ok(())
        })
    };
    vec![
        trial(
            "with no path it runs the features of the current folder",
            with_no_path_it_runs_the_features_of_the_current_folder,
        ),
        trial(
            "the kata is built in and is found beside other features",
            the_kata_is_built_in_and_is_found_beside_other_features,
        ),
        trial(
            "a failed scenario that is built in is shown and the summary comes last",
            a_failed_scenario_that_is_built_in_is_shown_and_the_summary_comes_last,
        ),
        trial(
            "the folder of the build is not compiled in",
            the_folder_of_the_build_is_not_compiled_in,
        ),
    ]
}

fn run_in(folder: &TempDir, arguments: &[&str]) -> Output {
    let mut runner = Command::new(INSTALLED.join(RUNNER));
    runner.env_clear().env("PATH", "/usr/bin:/bin");
    runner.current_dir(folder).args(arguments).output().unwrap()
}

fn last_line(output: &Output) -> String {
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().last().unwrap_or_default().to_owned()
}

fn folder_with_a_feature() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("features")).unwrap();
    fs::write(folder.path().join("features/mine.feature"), MINE).unwrap();
    folder
}

fn with_no_path_it_runs_the_features_of_the_current_folder() {
    let output = run_in(&folder_with_a_feature(), &[]);
    assert_eq!(last_line(&output), "Scenarios: 1 passed, 0 failed.");
}

fn the_kata_is_built_in_and_is_found_beside_other_features() {
    let program = format!("--program='{}'", INSTALLED.join("tictactoe").display());
    for folder in [tempdir().unwrap(), folder_with_a_feature()] {
        let output = run_in(&folder, &["--tags=@rules", &program]);
        let text = String::from_utf8_lossy(&output.stdout);
        assert!(text.contains("You have passed all 7 stages."), "{output:?}");
    }
}

fn a_failed_scenario_that_is_built_in_is_shown_and_the_summary_comes_last() {
    let place = "features/rules/1-first-move.feature";
    let output = run_in(&tempdir().unwrap(), &[place, "--program=true"]);
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(
        text.contains("\n  Given Red is X and Blue is O\n"),
        "{text}"
    );
    assert!(
        last_line(&output).starts_with("Scenarios: 0 passed"),
        "{text}"
    );
    assert_eq!((output.status.success(), output.stderr.len()), (false, 0));
}

fn the_folder_of_the_build_is_not_compiled_in() {
    let runner = fs::read(INSTALLED.join(RUNNER)).unwrap();
    let clone = std::env::current_dir().unwrap();
    let has = |folder: &str| {
        let path = clone.join(folder);
        String::from_utf8_lossy(&runner).contains(&*path.to_string_lossy())
    };
    assert!(!has("features") && !has("src") && !has("target/debug/tictactoe"));
}

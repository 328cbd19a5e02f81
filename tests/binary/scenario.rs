//! `--scenario` and its file. `cargo test-scenarios` checks that what it writes passes.

use std::fs;

use crate::run::run;

#[test]
fn the_manual_shows_a_real_recording() {
    let manual = include_str!("../../docs/features.md");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.feature");

    let flags = format!("--x Red --o Blue --scenario {}", path.display());
    assert_eq!(run(&flags, "1\n1\n4\n2\n5\n3\n").status, Some(0));

    let written = fs::read_to_string(path).unwrap();
    assert!(manual.contains(&format!("```gherkin\n{written}```")));
}

#[test]
fn the_output_is_the_same_with_a_scenario_and_without() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--x Red --o computer:easy --seed 3 --output json";
    let recorded = format!("{flags} --scenario {}/a", folder.path().display());
    let lines = "5\nudno\nhint\nquit\n";
    assert_eq!(run(&recorded, lines).stdout, run(flags, lines).stdout);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_before_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    fs::write(path("old"), "mine").unwrap();

    for (flags, words) in [
        (path("old"), "is there already"),
        (path("nowhere/new"), "cannot write the scenario"),
        (format!("{0} --save {0}", path("new")), "a file each"),
    ] {
        let run = run(&format!("--x A --o B --scenario {flags}"), "5\n");
        assert!(run.stderr.contains(words), "{}", run.stderr);
        assert_ne!(run.status, Some(0));
        assert_eq!(run.stdout, "");
    }
    assert_eq!(fs::read_to_string(path("old")).unwrap(), "mine");
}

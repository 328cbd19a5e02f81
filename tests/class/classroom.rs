//! The script that the dev container and the workflow call.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::{RUNNER, School, run};

const SCRIPT: &str = "docs/course/classroom/run";

/// It runs the real runner, but downloads and installs nothing. It has no `cargo mutants`.
const CARGO: &str = r#"#!/bin/sh
case $1 in
course) shift; exec "$RUNNER" "$@" ;;
mutants) exit 101 ;;
*) echo "cargo $*" ;;
esac
"#;

/// The exit status, and all that was printed.
fn script(school: &School, arguments: &[&str]) -> (i32, String) {
    school.write(SCRIPT, include_str!("../../docs/course/classroom/run"));
    school.write("bin/cargo", CARGO);
    fs::set_permissions(school.path("bin/cargo"), Permissions::from_mode(0o755)).unwrap();
    let path = env::var("PATH").unwrap();
    let mut bash = school.command("bash", "bin");
    bash.env("PATH", format!("{}:{path}", school.path("bin").display()));
    bash.env("RUNNER", RUNNER);
    run(bash.arg(school.path(SCRIPT)).args(arguments))
}

#[test]
fn alone_it_installs_what_is_missing_and_lists_the_lessons() {
    let (status, text) = script(&School::new(), &[]);
    assert_eq!(status, 0, "{text}");
    for words in ["cargo fetch", "install cargo-mutants", "course start N"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_repository_passes_only_if_it_has_copies_and_all_are_solved() {
    let school = School::new();
    let status = || script(&school, &["../Lee, Ann"]).0;
    assert_eq!(status(), 2);
    school.write("Lee, Ann/README.md", "");
    assert_eq!(status(), 1);
    school.hand_in("Lee, Ann/first", "marks > 2");
    assert_eq!(status(), 0);
    school.hand_in("Lee, Ann/second", "false");
    assert_eq!(status(), 1);
}

#[test]
fn the_container_and_the_workflow_both_call_it() {
    let container = include_str!("../../.devcontainer/devcontainer.json");
    let container: serde_json::Value = serde_json::from_str(container).unwrap();
    assert_eq!(container["postCreateCommand"], format!("bash {SCRIPT}"));
    let workflow = include_str!("../../docs/course/classroom/course.yml");
    assert!(workflow.contains(&format!("run: bash course/{SCRIPT} work")));
}

//! No model: `verify` shows that this test, which only runs the program, earns the core nothing.

use std::process::Command;
use std::{env, fs, process};

#[test]
fn the_examples_are_matched() {
    let room = env::temp_dir().join(format!("replay-{}", process::id()));
    let sessions = include_str!("../examples.txt").split("\n## ").skip(1);
    for session in sessions.filter(|it| !it.contains("mkdir") && !it.contains('*')) {
        fs::create_dir_all(&room).unwrap();
        for turn in session.split("\n$ ").skip(1) {
            let mut lines = turn.lines();
            let Some(words) = lines.next().unwrap().strip_prefix("lending ") else {
                continue;
            };
            let mut program = Command::new(env!("CARGO_BIN_EXE_lending"));
            let output = program.args(words.split(' ')).current_dir(&room).output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            let expected = lines.filter(|line| !line.starts_with("[exit"));
            assert!(printed.lines().eq(expected), "{turn}");
        }
        fs::remove_dir_all(&room).unwrap();
    }
}

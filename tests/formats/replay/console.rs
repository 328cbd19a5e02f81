//! Runs of the binary with `--output json`.

use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use tictactoe::adapters::harness::game;

use super::{Secrets, assert_same};

/// The lines that the binary prints when it is run in this folder.
pub fn run(flags: &str, typed: String, folder: &Path) -> Vec<Value> {
    let output = Command::new(game::binary())
        .args(flags.split(' '))
        .arg("--output=json")
        .current_dir(folder)
        .write_stdin(typed)
        .output();
    let lines = String::from_utf8(output.unwrap().stdout).unwrap();
    Vec::from_iter(lines.lines().map(|line| line.parse().unwrap()))
}

/// A paragraph is one run: the flags, and then each line that was typed (`>`) or printed.
/// The runs share the folder, so one can read what another has saved.
pub fn replay_console(transcript: &str, folder: &Path) {
    for paragraph in transcript.split("\n\n") {
        let (flags, lines) = paragraph.split_once('\n').unwrap();
        let mut typed = String::new();
        let mut recorded = Vec::new();
        for line in lines.lines() {
            match line.strip_prefix('>') {
                Some(answer) => typed += &format!("{answer}\n"),
                None => recorded.push(line),
            }
        }
        let heard = run(flags, typed, folder);
        for (recorded, heard) in recorded.iter().zip(&heard) {
            assert_same(recorded, heard, &mut Secrets::new());
        }
        assert_eq!(heard.len(), recorded.len(), "{flags}");
    }
}

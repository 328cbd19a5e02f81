//! Running the binary to its end.

use assert_cmd::Command;
use serde_json::Value;
use tictactoe::adapters::harness::game;

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the binary with these space-separated flags on this input.
pub fn run(flags: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(game::binary());
    let output = command
        .args(flags.split_whitespace())
        .env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"))
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    Run {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    /// Every line of the output, as JSON.
    pub fn json(&self) -> Vec<Value> {
        let lines = self.stdout.lines().map(serde_json::from_str);
        lines
            .collect::<Result<_, _>>()
            .unwrap_or_else(|_| panic!("the output is not JSON:\n{}", self.stdout))
    }

    /// One field of every event of one kind.
    pub fn field(&self, event: &str, field: &str) -> Vec<Value> {
        let events = self
            .json()
            .into_iter()
            .filter(|line| line["event"] == event);
        events.map(|line| line[field].clone()).collect()
    }
}

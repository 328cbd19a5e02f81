//! Times whole runs of the binary, process start included: `cargo bench --bench console`.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use assert_cmd::Command;

fn main() -> Result<()> {
    report(
        "a whole scripted game",
        300,
        &[],
        "Red\nBlue\nX\n1\n4\n2\n5\n3\n",
    )
}

fn report(name: &str, runs: usize, arguments: &[&str], input: &str) -> Result<()> {
    let mut times = (0..runs)
        .map(|_| time(arguments, input))
        .collect::<Result<Vec<_>>>()?;
    times.sort();
    println!("{name}: median {:.1?} of {runs} runs", times[runs / 2]);
    Ok(())
}

fn time(arguments: &[&str], input: &str) -> Result<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(arguments).write_stdin(input);
    let start = Instant::now();
    ensure!(command.output()?.status.success(), "the run failed");
    Ok(start.elapsed())
}

//! Times writing a scenario and running it: `cargo bench --bench scenario --features scenarios`.

use std::time::{Duration, Instant};

use anyhow::Result;
use assert_cmd::Command;
use tempfile::TempDir;

const FILE: &str = "recorded.feature";
const RUNS: usize = 3;

fn main() -> Result<()> {
    for (who, x, o) in [
        ("two people", "Red", "Blue"),
        ("two computers", "computer:easy", "computer:easy"),
    ] {
        for games in [100, 1000] {
            let name = format!("writing {games} games of {who}");
            report(&name, || Ok(record(x, o, games)?.1))?;
        }
    }
    for games in [10, 100] {
        let (folder, _) = record("computer:easy", "computer:easy", games)?;
        report(&format!("running {games} games"), || Ok(run(&folder)))?;
    }
    Ok(())
}

/// Returns the folder that the scenario is in, and how long the match took.
fn record(x: &str, o: &str, games: usize) -> Result<(TempDir, Duration)> {
    let folder = tempfile::tempdir()?;
    let mut game = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    game.current_dir(&folder)
        .args(["--x", x, "--o", o, "--seed", "0", "--scenario", FILE])
        .args(["--games", &games.to_string()])
        .write_stdin("1\n4\n2\n5\n3\n".repeat(games));
    Ok((folder, time(&mut game)))
}

fn run(folder: &TempDir) -> Duration {
    let mut runner = Command::new(env!("CARGO_BIN_EXE_tictactoe-scenarios"));
    runner.current_dir(folder);
    time(runner.args([FILE, "--driver", "interactors,console,json"]))
}

fn time(command: &mut Command) -> Duration {
    let start = Instant::now();
    command.assert().success();
    start.elapsed()
}

fn report(name: &str, measure: impl Fn() -> Result<Duration>) -> Result<()> {
    let mut times = (0..RUNS).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    times.sort();
    println!("{name}: median {:.1?} of {RUNS} runs", times[RUNS / 2]);
    Ok(())
}

//! Times whole runs of the binary, process start included: `cargo bench --bench console`.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use assert_cmd::Command;
use tictactoe::adapters::notation::rows;
use tictactoe::entities::{Game, Rules};

fn main() -> Result<()> {
    report(
        "a whole scripted game",
        300,
        &[],
        "Red\nBlue\nX\n1\n4\n2\n5\n3\n",
    )?;
    for games in ["100", "1000", "10000"] {
        let players = ["--x", "computer:easy", "--o", "computer:easy"];
        let saving = ["--games", games, "--save", "match.sgf"];
        report(
            &format!("{games} games, saved"),
            3,
            &[players, saving].concat(),
            "",
        )?;
    }
    let mut boards = BTreeSet::new();
    collect(&Game::new(Rules::default()), &mut boards)?;
    let name = format!("analyze on {} positions", boards.len());
    report(
        &name,
        11,
        &["analyze", "--output", "json"],
        &Vec::from_iter(boards).join("\n"),
    )
}

/// Adds every board that can come of this game.
fn collect(game: &Game, boards: &mut BTreeSet<String>) -> Result<()> {
    if let (true, Some(mark)) = (boards.insert(rows(game.board())), game.to_move()) {
        for position in game.board().free_positions() {
            let mut next = game.clone();
            next.play(mark, position)?;
            collect(&next, boards)?;
        }
    }
    Ok(())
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
    let folder = tempfile::tempdir()?;
    command
        .current_dir(&folder)
        .args(arguments)
        .write_stdin(input);
    let start = Instant::now();
    ensure!(command.output()?.status.success(), "the run failed");
    Ok(start.elapsed())
}

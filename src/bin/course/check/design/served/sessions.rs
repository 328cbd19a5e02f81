//! Plays sessions that have requests among their commands.
//!
//! `$ ... serve 0` starts a server, in place of any before it. `> METHOD PATH BODY` is a request to
//! it, and is followed by the answer.

use anyhow::{Context, Result, ensure};

use super::Trial;
use super::server::Server;
use crate::check::design::sessions::{clear, difference, is_match};

struct Turn<'a> {
    line: &'a str,
    expected: String,
}

pub fn first_mismatch(text: &str, trial: &Trial) -> Result<Option<String>> {
    for session in text.split("\n## ").skip(1) {
        clear(&trial.room)?;
        let (title, lines) = session.split_once('\n').context("a session is empty")?;
        let mut so_far = format!("{title}\n");
        let mut server = None;
        for turn in turns(lines) {
            so_far += &format!("    {}\n", turn.line);
            if let Err(mismatch) = play(&turn, trial, &mut server) {
                return Ok(Some(format!("{so_far}{mismatch:#}")));
            }
        }
    }
    Ok(None)
}

fn turns(lines: &str) -> Vec<Turn<'_>> {
    let mut turns = Vec::new();
    for line in lines.trim_end().lines() {
        if line.starts_with(['$', '>']) {
            let expected = String::new();
            turns.push(Turn { line, expected });
        } else if let Some(turn) = turns.last_mut() {
            turn.expected += &format!("{line}\n");
        }
    }
    turns
}

fn play(turn: &Turn, trial: &Trial, server: &mut Option<Server>) -> Result<()> {
    let expected = turn.expected.trim_end();
    if let Some(request) = turn.line.strip_prefix("> ") {
        let server = server.as_ref().context("no server has been started")?;
        return server.demand(request, expected);
    }
    let command = turn.line.trim_start_matches("$ ");
    if command.ends_with(" serve 0") {
        // The old one stops before the new one starts.
        *server = None;
        *server = Some(Server::start(trial, command, "server")?);
        return Ok(());
    }
    let (printed, complaints) = trial.obey(command)?;
    ensure!(
        is_match(expected, &printed),
        difference(expected, &printed, &complaints)
    );
    Ok(())
}

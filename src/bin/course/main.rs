//! `cargo course`: cuts exercises from the real source, and checks what a learner makes of them.

#[macro_use]
mod speech;

mod check;
mod class;
mod command;
mod copy;
mod cut;
mod design;
#[cfg(test)]
mod example;
mod files;
mod hint;
mod history;
mod language;
mod learner;
mod lesson;
mod models;
mod probes;
mod project;
mod replay;
mod start;
mod verdict;
mod verify;
mod version;
mod watch;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use command::{Command, USAGE};
use copy::Place;
use project::Project;

const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    tictactoe::adapters::programs::keep_if_asked();
    let arguments = env::args_os().skip(1);
    let arguments = Vec::from_iter(arguments.map(|word| word.to_string_lossy().into_owned()));
    match Command::read(&arguments).and_then(|command| run(command, &Project::here())) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            note!("course: {error:#}");
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}

/// Returns whether all that was checked is in order.
fn run(command: Command, project: &Project) -> Result<bool> {
    match command {
        Command::Check(number) => return learner::check(project, &Place::chosen(project, number)?),
        Command::CheckPath { place, limit } => return class::check(project, &place, limit),
        Command::Verify { only, bless } => return verify::course(project, only, bless),
        Command::VerifyReplay { bless } => return Ok(verify::the_replay(project, bless)),
        Command::Replay(folder) => replay::write(project, &folder)?,
        Command::Grade {
            students,
            csv,
            limit,
        } => class::grade(project, &students, csv, limit)?,
        Command::Judge(place) => class::judge(project, &place)?,
        Command::Help => say!("{USAGE}"),
        Command::List => learner::list(project)?,
        Command::Start(number, basis, language) => {
            learner::start(project, number, basis, language)?
        }
        Command::Solution(number, language) => learner::solution(project, number, language)?,
        Command::Hint(number) => hint::show(project, &Place::chosen(project, number)?)?,
        Command::History(number) => history::show(project, &Place::chosen(project, number)?)?,
        Command::HistoryPath(place) => history::show(project, &place)?,
        Command::Watch(number) => watch::until_solved(project, &Place::chosen(project, number)?)?,
    }
    Ok(true)
}

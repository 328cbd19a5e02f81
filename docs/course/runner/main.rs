//! `cargo course`: cuts exercises from the real source, and checks what a learner makes of them.

#[macro_use]
mod speech;

mod check;
mod command;
mod cut;
#[cfg(test)]
mod example;
mod files;
mod learner;
mod lesson;
mod project;
mod verify;
mod watch;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use command::{Command, USAGE};
use project::Project;

const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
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
        Command::Check(number) => return learner::check(project, &project.chosen(number)?),
        Command::Verify { only, bless } => return verify::course(project, only, bless),
        Command::Help => say!("{USAGE}"),
        Command::List => learner::list(project)?,
        Command::Start(number) => learner::start(project, &project.lesson(number)?)?,
        Command::Solution(number) => learner::solution(project, &project.lesson(number)?)?,
        Command::Hint(number) => learner::hint(project, &project.chosen(number)?)?,
        Command::Watch(number) => watch::until_solved(project, &project.chosen(number)?)?,
    }
    Ok(true)
}

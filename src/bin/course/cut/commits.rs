//! A lesson as a test-driven history: for each step its test, its code, and any refactoring.

use anyhow::Result;

use super::{imports, package, rewind, unused};
use crate::files::Files;
use crate::lesson::{Lesson, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Red,
    Green,
    Refactor,
}

pub struct Commit {
    pub colour: Colour,
    pub subject: String,
    /// The step that it is part of, if it comes from a lesson.
    pub step: Option<Step>,
    /// The code, without a manifest.
    pub code: Files,
}

impl Commit {
    pub fn message(&self) -> String {
        format!("{:?}: {}", self.colour, self.subject)
    }
}

pub fn of(lesson: &Lesson) -> Result<Vec<Commit>> {
    let mut commits = Vec::new();
    let mut add = |colour: Colour, step: &Step, done: usize, begun: usize| -> Result<()> {
        let mut code = rewind::to(lesson, done, begun)?;
        imports::drop_unknown(&mut code, &package::crate_names(lesson)?)?;
        unused::drop_imports(&mut code, &super::finished(lesson)?)?;
        let subject = match colour {
            Colour::Red => without_address(&step.title),
            Colour::Green => step.green.clone(),
            Colour::Refactor => step.title.clone(),
        };
        commits.push(Commit {
            colour,
            subject,
            step: Some(step.clone()),
            code,
        });
        Ok(())
    };
    let mut done = 0;
    for step in &lesson.steps {
        if changes_code(step) {
            add(Colour::Red, step, done, done + 1)?;
        }
        done += 1;
        add(Colour::Green, step, done, done)?;
        if let Some(refactoring) = &step.refactor {
            done += 1;
            add(Colour::Refactor, refactoring, done, done)?;
        }
    }
    Ok(commits)
}

/// A title such as "Your tests: marks and moves" speaks to a learner, and a commit does not.
fn without_address(title: &str) -> String {
    match title.split_once(": ") {
        Some(("Your test" | "Your tests", topic)) => format!("Test {topic}"),
        _ => title.to_owned(),
    }
}

/// A step that changes no code has a test that passes at once.
fn changes_code(step: &Step) -> bool {
    !(step.write.is_empty() && step.declares.is_empty() && step.before.is_empty())
}

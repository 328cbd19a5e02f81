//! Finds the first step of a lesson that a copy has not done.

mod bench;
mod bugs;
mod cargo;
mod given;
mod message;
mod outcome;
mod report;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use bench::Bench;
pub use outcome::Outcome;

use crate::cut;
use crate::lesson::{Lesson, Step};
use crate::project::Project;

/// Where a learner has got to, and what is in the way.
pub struct Red<'a> {
    pub lesson: &'a Lesson,
    /// How many steps come before this one.
    pub done: usize,
    pub problem: Problem,
}

#[derive(Debug, PartialEq)]
pub enum Problem {
    GivenChanged {
        file: String,
        original: String,
    },
    /// A test does not pass on the learner's code.
    Test(Outcome),
    NoTests,
    /// A test of the learner's does not pass on the right code.
    WrongTest(Outcome),
    /// The planted bugs that the learner's tests let through.
    Survivors(Vec<String>),
}

impl Red<'_> {
    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.done]
    }
}

/// Returns `None` if the lesson is solved.
pub fn first_red<'a>(
    project: &Project,
    lesson: &'a Lesson,
    folder: &Path,
) -> Result<Option<Red<'a>>> {
    let red = |done, problem| Red {
        lesson,
        done,
        problem,
    };
    let given = cut::copy(&project.root, lesson, 0, &lesson.package("given"))?;
    if let Some(problem) = given::first_change(&given, folder) {
        return Ok(Some(red(0, problem)));
    }
    let mut bench = Bench::new(project, lesson, folder.to_owned());
    for (done, step) in lesson.steps.iter().enumerate() {
        let problem = match bench.test(step)? {
            Outcome::NoneRan if step.is_for_tests() => Some(Problem::NoTests),
            outcome @ (Outcome::DoesNotCompile(_) | Outcome::DidNotStart(_)) => {
                Some(Problem::Test(outcome))
            }
            // The right code is asked first, as only it can tell a wrong test from wrong code.
            outcome if step.is_for_tests() => {
                bugs::hunt(project, lesson, step, folder)?.or(unless_passed(outcome))
            }
            outcome => unless_passed(outcome),
        };
        if let Some(problem) = problem {
            return Ok(Some(red(done, problem)));
        }
    }
    Ok(None)
}

fn unless_passed(outcome: Outcome) -> Option<Problem> {
    (outcome != Outcome::Passed).then_some(Problem::Test(outcome))
}

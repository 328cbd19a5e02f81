//! Tests a learner's tests: they must pass on the right code, and fail on each planted bug.

use std::path::Path;

use anyhow::{Result, bail};

use super::{Bench, Outcome, Problem};
use crate::cut::{self, yours};
use crate::files::{self, Files};
use crate::lesson::{Lesson, Step};
use crate::project::Project;

pub fn hunt(
    project: &Project,
    lesson: &Lesson,
    step: &Step,
    folder: &Path,
) -> Result<Option<Problem>> {
    let text = files::read(&folder.join(&step.file)).unwrap_or_default();
    let Some(tests) = yours::take(step, &text) else {
        return Ok(Some(Problem::NoTests));
    };
    let package = lesson.package("trial");
    let right = cut::copy(&project.root, lesson, lesson.steps.len(), &package)?;
    let run_on = |mut code: Files| {
        yours::put(&mut code, step, tests)?;
        files::mirror(&code, &project.scratch(&package))?;
        Bench::new(project, lesson, project.scratch(&package)).test(step)
    };
    note!("  Running your tests on the right code");
    match run_on(right.clone())? {
        Outcome::Passed => {}
        outcome => return Ok(Some(Problem::WrongTest(outcome))),
    }
    let mut survivors = Vec::new();
    for (number, bug) in (1..).zip(&step.bugs) {
        note!("  Planting bug {number} of {}", step.bugs.len());
        let mut code = right.clone();
        bug.edit.apply(&mut code)?;
        match run_on(code)? {
            Outcome::Failed { .. }
            | Outcome::Crashed(_)
            | Outcome::DidNotStart(_)
            | Outcome::Stuck(_) => {}
            Outcome::Passed | Outcome::NoneRan => survivors.push(bug.says.clone()),
            Outcome::DoesNotCompile(errors) => {
                bail!("the bug {:?} does not compile:\n{errors}", bug.says)
            }
        }
    }
    Ok((!survivors.is_empty()).then_some(Problem::Survivors(survivors)))
}

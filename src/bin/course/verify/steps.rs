//! Works through a lesson as a learner would, with the model's answers.

use anyhow::{Context, Result, bail, ensure};

use crate::check::{self, Outcome, Problem, Red};
use crate::cut;
use crate::files::{self, Files};
use crate::lesson::Lesson;
use crate::project::Project;

#[derive(Default)]
pub struct Walk {
    /// The copy at the start, and after each step.
    pub copies: Vec<Files>,
    /// What `check` prints before each step is done.
    pub failures: Vec<String>,
}

/// Fails unless each step is red until it is done, and the last leaves the lesson solved.
pub fn walk(project: &Project, lesson: &Lesson) -> Result<Walk> {
    let package = lesson.package("verify");
    let (folder, steps) = (project.scratch(&package), lesson.steps.len());
    let copies = (0..=steps).map(|done| cut::copy(lesson, done, &package));
    let copies = copies.collect::<Result<Vec<_>>>()?;
    let mut failures = Vec::new();
    for (done, copy) in copies.iter().enumerate() {
        note!("  With {done} of {steps} steps done");
        files::mirror(copy, &folder)?;
        match check::first_red(project, lesson, copy)? {
            Some(red) if done == steps => bail!("the solution is not green:\n{red}"),
            None if done == steps => {}
            red => {
                let red = red.filter(|red| red.done <= done);
                let red = red.with_context(|| format!("step {} passes untouched", done + 1))?;
                failures.push(as_shown(&red, done)?);
            }
        }
    }
    Ok(Walk { copies, failures })
}

fn as_shown(red: &Red, done: usize) -> Result<String> {
    let report = red.to_string();
    let expects_errors = red.step().is_some_and(|step| step.does_not_compile);
    let is_as_planned = match red.problem {
        Problem::Test(Outcome::Failed { .. }) | Problem::NoTests | Problem::Survivors(_) => {
            !expects_errors
        }
        Problem::Test(Outcome::DoesNotCompile(_)) => expects_errors,
        _ => false,
    };
    ensure!(
        red.done == done && is_as_planned,
        "step {} is red for the wrong reason:\n{report}",
        done + 1
    );
    // The compiler's advice changes from release to release, so a page shows the error alone.
    let lines = if expects_errors { 3 } else { usize::MAX };
    Ok(report.split_inclusive('\n').take(lines).collect())
}

//! Proves that a lesson's good attempts pass, and each bad one fails where it should.

use anyhow::{Result, bail, ensure};

use super::steps::Walk;
use crate::design::{Attempt, Design};
use crate::files::Files;
use crate::lesson::Lesson;
use crate::project::Project;
use crate::{check, cut};

/// A page may show the start, the solution, and what `check` prints at the start.
pub fn walk(project: &Project, lesson: &Lesson, design: &Design) -> Result<Walk> {
    let start = cut::start(project, lesson, None)?;
    let Some(first) = check::first_red(project, lesson, &start)?.filter(|red| red.done == 0) else {
        bail!("step 1 passes untouched");
    };
    try_each(
        project,
        lesson,
        &design.attempts,
        &cut::copy(lesson, 0, "")?,
    )?;
    Ok(Walk {
        copies: vec![start, cut::copy(lesson, lesson.steps.len(), "")?],
        failures: vec![first.to_string()],
    })
}

/// Makes each attempt on these files, and checks it.
pub fn try_each(
    project: &Project,
    lesson: &Lesson,
    attempts: &[Attempt],
    base: &Files,
) -> Result<()> {
    for attempt in attempts {
        let name = &attempt.name;
        note!("  Trying {name}");
        let files = attempt.made_on(base.clone(), lesson)?;
        let numbers =
            Vec::from_iter((1..=lesson.steps.len()).filter(|it| !attempt.skips.contains(it)));
        let shortened = Lesson {
            steps: Vec::from_iter(numbers.iter().map(|it| lesson.steps[it - 1].clone())),
            ..lesson.clone()
        };
        // A failure in the checks that follow the last step has the next number.
        let after_the_last = lesson.steps.len() + 1;
        let number_at = |index: usize| numbers.get(index).copied().unwrap_or(after_the_last);
        match (
            check::first_red(project, &shortened, &files)?,
            &attempt.fails,
        ) {
            (None, None) => {}
            (None, Some(_)) => bail!("the attempt {name:?} passes"),
            (Some(red), None) => bail!("the attempt {name:?} is not green:\n{red}"),
            (Some(red), Some(fails)) => ensure!(
                number_at(red.index()) == fails.step && red.to_string().contains(&fails.saying),
                "the attempt {name:?} is red for the wrong reason:\n{red}"
            ),
        }
    }
    Ok(())
}

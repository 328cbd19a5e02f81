//! More help with the step that a learner is on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::check::{Outcome, Problem, Red};
use crate::copy::{self, Place};
use crate::files::Files;
use crate::lesson::{Lesson, Step};
use crate::project::Project;
use crate::version::Edition;

pub fn show(project: &Project, place: &Place) -> Result<()> {
    // To find the step in a lesson in design can take a minute, so the last check's word is taken.
    if let Some(lesson) = place.lesson_in_design(project)? {
        match fs::read_to_string(record(project, &place.folder)?) {
            Ok(hint) => say!("{hint}\n\nThat is as of your last whole check."),
            Err(_) => say!(
                "{}\n\nIf you are past this step, `cargo course check` finds the one you are on.",
                for_step(0, &lesson.steps[0])
            ),
        }
        return Ok(());
    }
    let _lock = project.lock()?;
    let edition = Edition::of(project, place)?;
    let red = edition.first_red(project, &copy::read(&place.folder)?)?;
    say!("{}", after(&edition.lesson, red.as_ref()));
    Ok(())
}

/// The hint for what a check has found.
pub fn after(lesson: &Lesson, red: Option<&Red>) -> String {
    let Some(red) = red else {
        return format!("Lesson {} is solved.", lesson.number);
    };
    match (&red.problem, red.step()) {
        (Problem::GivenChanged { .. } | Problem::Test(Outcome::DidNotStart(_)), _) | (_, None) => {
            red.to_string().trim_end().to_owned()
        }
        // Which step is next cannot be known until the code compiles.
        (Problem::Test(Outcome::DoesNotCompile(_)), Some(step)) if !step.does_not_compile => {
            format!("{red}\nMend that first. A body of `todo!()` will do for now.")
        }
        (_, Some(step)) => for_step(red.index(), step),
    }
}

fn for_step(index: usize, step: &Step) -> String {
    let number = index + 1;
    format!("Step {number}: {}\n\n{}", step.title, step.hint.trim_end())
}

/// It is a convenience, so nothing fails for want of it.
pub fn remember(project: &Project, folder: &Path, hint: &str) {
    if let Ok(record) = record(project, folder) {
        fs::write(record, hint).ok();
    }
}

pub fn forget(project: &Project, folder: &Path) {
    if let Ok(record) = record(project, folder) {
        fs::remove_file(record).ok();
    }
}

fn record(project: &Project, folder: &Path) -> Result<PathBuf> {
    project.finding(&Files::new(), &("hint", folder.canonicalize()?))
}

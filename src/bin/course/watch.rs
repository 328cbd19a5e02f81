//! Checks a lesson again whenever one of its files is saved.

use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::copy::{self, Place};
use crate::files::{self, Files};
use crate::language::{Facts, settings};
use crate::lesson::Lesson;
use crate::project::Project;
use crate::{class, learner};

/// A copy is a few small files, so looking at them all is cheaper than building a watcher crate.
const PAUSE: Duration = Duration::from_millis(300);

pub fn until_solved(project: &Project, place: &Place) -> Result<()> {
    let design = place.lesson_in_design(project)?;
    loop {
        let checked = sources(&place.folder);
        let is_saved = || sources(&place.folder) != checked;
        let is_solved = match &design {
            Some(lesson) => check_design(project, place, lesson, is_saved)?,
            None => learner::check(project, place)?,
        };
        if is_solved {
            return Ok(());
        }
        if !is_saved() {
            say!("\nWaiting for you to save a file. Ctrl-C stops.");
        }
        while !is_saved() {
            thread::sleep(PAUSE);
        }
        say!("\n{}\n", "-".repeat(80));
    }
}

/// The slow stages wait for the learner's own tests to pass, and give way to the next save.
fn check_design(
    project: &Project,
    place: &Place,
    lesson: &Lesson,
    is_saved: impl Fn() -> bool,
) -> Result<bool> {
    let work = copy::read(&place.folder)?;
    let own_tests = learner::run_own_tests(project, place, lesson, &work)?;
    if own_tests.is_failing() {
        say!("{own_tests}");
        return Ok(false);
    }
    match class::check_until(project, place, Stdio::inherit(), &is_saved)? {
        Some(verdict) if !is_saved() => learner::tell(project, place, &work, &verdict),
        _ => Ok(false),
    }
}

fn sources(folder: &Path) -> Files {
    if folder.join(settings::FILE).exists() {
        // A program that is tried by hand leaves its data here, which is no reason to check again.
        let lists = [".toml", "package.json", "requirements.txt"];
        let mut files = copy::read(folder).unwrap_or_default();
        files.retain(|name, _| {
            let is_a_setting = name.starts_with('.') || lists.iter().any(|it| name.ends_with(it));
            is_a_setting || Facts::of_file(name).is_some()
        });
        return files;
    }
    let parts = ["src", "tests", "features", "Cargo.toml"].into_iter();
    let files = parts.flat_map(|part| files::read_all(folder, part).unwrap_or_default());
    // An editor's swap files change at every key.
    let is_source = |name: &str| {
        [".rs", ".feature", ".toml"]
            .iter()
            .any(|it| name.ends_with(it))
    };
    files.filter(|(name, _)| is_source(name)).collect()
}

//! Proves the course against the source. It works in the target folder, never in a learner's.

mod attempts;
mod languages;
mod listing;
mod names;
mod page;
mod steps;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use page::Source;
use steps::Walk;

use crate::lesson::Lesson;
use crate::project::Project;
use crate::{cut, files};

/// Returns whether every lesson asked for is sound.
pub fn course(project: &Project, only: Option<usize>, bless: bool) -> Result<bool> {
    let lessons = match only {
        Some(number) => vec![project.lesson(number)?],
        None => project.lessons()?,
    };
    ensure!(!lessons.is_empty(), "there are no lessons");
    let mut failed = side_by_side(project, &lessons, bless)?;
    let has_a_replay = lessons.iter().any(|lesson| lesson.small_game.is_some());
    if only.is_none() && has_a_replay && !the_replay(project, bless) {
        failed.push("the replay");
    }
    if let Err(error) = other_pages(project, bless) {
        say!("Outside the lessons\n  FAILED: {error:#}");
        failed.push("a page outside the lessons");
    }
    if failed.is_empty() {
        say!("Verified.");
    } else {
        say!(
            "Failed: {}. See docs/course/authoring.md.",
            failed.join(", ")
        );
    }
    Ok(failed.is_empty())
}

/// Returns whether the replay and its page are sound.
pub fn the_replay(project: &Project, bless: bool) -> bool {
    say!("The replay");
    let result = crate::replay::verify(project, bless);
    match &result {
        Ok(()) => say!("  Each commit has its colour, and the last is the small game."),
        Err(error) => say!("  FAILED: {error:#}"),
    }
    result.is_ok()
}

/// Proves the lessons, on a thread for each core. Returns the names of those that failed.
fn side_by_side<'a>(project: &Project, lessons: &'a [Lesson], bless: bool) -> Result<Vec<&'a str>> {
    let _lock = project.lock()?;
    // Nothing is taken on trust from an earlier run.
    fs::remove_dir_all(project.findings()).ok();
    // A lesson in design builds in a folder of its own. The others share one, so they take turns.
    let share_a_folder = |a: &Lesson, b: &Lesson| a.design.is_none() && b.design.is_none();
    let batches = Vec::from_iter(lessons.chunk_by(share_a_folder));
    let next = AtomicUsize::new(0);
    let (failures, failed) = mpsc::channel();
    let work = || {
        while let Some(batch) = batches.get(next.fetch_add(1, Ordering::Relaxed)) {
            for each in batch.iter().filter(|it| !is_sound(project, it, bless)) {
                failures.send(each.name.as_str()).ok();
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    Ok(failed.try_iter().collect())
}

fn is_sound(project: &Project, each: &Lesson, bless: bool) -> bool {
    let Lesson { number, title, .. } = each;
    note!("Starting lesson {number}");
    let result = lesson(project, each, bless);
    match &result {
        Ok(()) => say!("Lesson {number}. {title}"),
        Err(error) => say!("Lesson {number}. {title}\n  FAILED: {error:#}"),
    }
    result.is_ok()
}

fn lesson(project: &Project, lesson: &Lesson, bless: bool) -> Result<()> {
    let text = files::read(&project.root.join(lesson.page()))?;
    page::demand_sources(&text)?;
    if let Some(design) = &lesson.design {
        languages::prove(project, lesson)?;
        let walk = attempts::walk(project, lesson, design)?;
        return compare(project, &lesson.page(), &walk, bless);
    }
    for step in 1..=lesson.steps.len() {
        let is_shown = text.contains(&format!("<!-- failure: {step} -->"));
        ensure!(
            is_shown,
            "the page does not show the failure of step {step}"
        );
    }
    let solution = cut::copy(lesson, lesson.steps.len(), "")?;
    names::demand_forms(&text, &cut::copy(lesson, 0, "")?, &solution)?;
    let walk = steps::walk(project, lesson)?;
    attempts::try_each(project, lesson, &lesson.attempts, &solution)?;
    compare(project, &lesson.page(), &walk, bless)
}

/// The README, the manual and the pages beside the lessons may quote the source too, in the same way.
fn other_pages(project: &Project, bless: bool) -> Result<()> {
    let lessons = Vec::from_iter(project.lessons()?.iter().map(Lesson::page));
    for folder in ["", "docs/", "docs/course/"] {
        for entry in fs::read_dir(project.root.join(folder))? {
            let page = format!("{folder}{}", entry?.file_name().display());
            if page.ends_with(".md") && !lessons.contains(&page) {
                compare(project, &page, &Walk::default(), bless)?;
            }
        }
    }
    Ok(())
}

fn compare(project: &Project, page: &str, walk: &Walk, bless: bool) -> Result<()> {
    let path = project.root.join(page);
    let fresh = page::refresh(&files::read(&path)?, |it| look_up(project, walk, it));
    let fresh = fresh.with_context(|| page.to_owned())?;
    if !fresh.stale.is_empty() {
        let stale = fresh.stale.join("\n    ");
        ensure!(
            bless,
            "{page} has drifted at:\n    {stale}\n  Run this again with --bless, and read the diff."
        );
        fs::write(path, fresh.page)?;
        say!("  Rewritten in {page}:\n    {stale}");
    }
    Ok(())
}

fn look_up(project: &Project, walk: &Walk, source: Source) -> Result<String> {
    match source {
        Source::Project(place) => listing::at(place, |file| files::read(&project.root.join(file))),
        Source::Copy(done, place) => listing::at(place, |file| {
            let text = walk.copies.get(done).and_then(|copy| copy.get(file));
            text.cloned().context("there is no such step or file")
        }),
        Source::Failure(step) => {
            let failure = step.checked_sub(1).and_then(|it| walk.failures.get(it));
            failure.cloned().context("there is no such step")
        }
    }
}

//! Cuts a lesson's copy from finished code, by taking out what its later steps put in.

pub mod commits;
pub mod items;
pub mod package;
pub mod text;
pub mod yours;

mod imports;
mod rewind;
#[cfg(test)]
mod tests;
mod unused;

use std::fs;

use anyhow::{Context, Result};

use crate::files::{self, Files};
use crate::language::{Language, lessons};
use crate::lesson::{Lesson, Step};
use crate::probes::Probes;
use crate::project::{COURSE, Project};

/// A package of this name, with so many of the lesson's steps done.
pub fn copy(lesson: &Lesson, done: usize, package: &str) -> Result<Files> {
    if lesson.language != Language::Rust {
        return in_another_language(lesson, done);
    }
    if let Some(design) = &lesson.design {
        let mut files = finished(lesson)?;
        package::add_new(&mut files, &design.package);
        if done == 0 {
            return Ok(files);
        }
        return design.solution()?.made_on(files, lesson);
    }
    let mut files = code(lesson, done)?;
    let solution = code(lesson, lesson.steps.len())?;
    package::add(&mut files, &solution, lesson, package)?;
    Ok(files)
}

/// The lesson's files that are not Rust, with the language's own.
fn in_another_language(lesson: &Lesson, done: usize) -> Result<Files> {
    let mut files = finished(lesson)?;
    files.retain(|name, _| !name.ends_with(".rs") && !name.starts_with("Cargo."));
    let design = lesson.design.as_ref();
    if done > 0 {
        files.extend(lessons::solution(lesson)?);
    } else if design.is_some_and(|design| design.builds_on.is_none()) {
        files.extend(lessons::starter(lesson)?);
    }
    Ok(files)
}

/// The same as [`copy`], cut only once for each version of the lesson. Cutting takes longer than a build.
pub fn cached_copy(
    project: &Project,
    lesson: &Lesson,
    done: usize,
    package: &str,
) -> Result<Files> {
    let mut crates = files::read_all(&lesson.source(), "Cargo.toml")?;
    crates.extend(files::read_all(&lesson.source(), "Cargo.lock")?);
    let record = project.finding(&crates, &(fingerprint(lesson)?, done, package))?;
    if let Ok(files) = serde_json::from_slice(&fs::read(&record).unwrap_or_default()) {
        return Ok(files);
    }
    let files = copy(lesson, done, package)?;
    fs::write(record, serde_json::to_string(&files)?)?;
    Ok(files)
}

/// What a learner starts with. A lesson that builds on another adds its files to their work on that
/// one, or else to its solution.
pub fn start(project: &Project, lesson: &Lesson, earlier_work: Option<Files>) -> Result<Files> {
    let mut files = copy(lesson, 0, &lesson.package("lesson"))?;
    if let Some(earlier) = lesson.builds_on(project)? {
        files.extend(match earlier_work {
            Some(work) => work,
            None => copy(&earlier, earlier.steps.len(), "")?,
        });
    }
    Ok(files)
}

/// Changes whenever the lesson's start, its solution or its checks do.
pub fn fingerprint(lesson: &Lesson) -> Result<String> {
    let mut files = finished(lesson)?;
    if lesson.language != Language::Rust {
        files.extend(in_another_language(lesson, 0)?);
    }
    let manifest = format!("{COURSE}/manifests/{}.toml", lesson.name);
    files.extend(files::read_all(&lesson.root, &manifest)?);
    files.insert(
        String::new(),
        format!("{:?} {:?}", lesson.earlier, lesson.later),
    );
    for name in lesson.design.iter().flat_map(|design| &design.probes) {
        files.extend(files::read_all(&lesson.root, &Probes::path(name))?);
    }
    Ok(files::fingerprint(&files))
}

/// The code in a learner's copy. It has the given tests and the stubs of all the lesson's steps.
fn code(lesson: &Lesson, done: usize) -> Result<Files> {
    let changes_in = |steps: &[Step]| Step::with_refactorings(steps).count();
    let mut files = rewind::to(
        lesson,
        changes_in(&lesson.steps[..done]),
        changes_in(&lesson.steps),
    )?;
    for (index, step) in lesson.steps.iter().enumerate() {
        if step.is_for_tests() {
            yours::make_room(&mut files, step, index < done).with_context(|| step.file.clone())?;
        }
    }
    imports::drop_unknown(&mut files, &package::crate_names(lesson)?)?;
    Ok(files)
}

/// The code that the lesson is cut from, with any files and edits of its own.
fn finished(lesson: &Lesson) -> Result<Files> {
    let mut files = Files::new();
    for (path, source) in &lesson.borrow {
        files.insert(path.clone(), files::read(&lesson.root.join(source))?);
    }
    let added = lesson
        .history()
        .flat_map(|step| step.adds.iter().chain(&step.declares));
    let whole_files = added.filter(|part| lesson.small_game.is_some() && !part.contains('#'));
    let own = lesson.root.join(COURSE).join("files").join(&lesson.name);
    for path in lesson.files.iter().chain(whole_files) {
        if !own.join(path).exists() {
            files.extend(files::read_all(&lesson.source(), path)?);
        }
    }
    if own.exists() {
        files.extend(files::read_all(&own, "")?);
    }
    for edit in &lesson.edits {
        edit.apply(&mut files)?;
    }
    Ok(files)
}

fn rust_files(files: &mut Files) -> impl Iterator<Item = (&String, &mut String)> {
    files.iter_mut().filter(|(path, _)| path.ends_with(".rs"))
}

//! Cuts a lesson's copy from the real source, as it stands after any number of steps.

pub mod items;
pub mod text;
pub mod yours;

mod imports;
mod package;
mod select;

use std::path::Path;

use anyhow::{Context, Result};

use crate::files::{self, Files};
use crate::lesson::{Lesson, Step, text_of};
use crate::project::COURSE;

/// A package of this name, with so many of the lesson's steps done.
pub fn copy(root: &Path, lesson: &Lesson, done: usize, package: &str) -> Result<Files> {
    let mut files = gather(root, lesson)?;
    for edit in &lesson.edits {
        edit.apply(&mut files)?;
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        let is_done = index < done;
        let mut edits = if is_done { &step.after } else { &step.before }.iter();
        edits.try_for_each(|edit| edit.apply(&mut files))?;
        if step.is_for_tests() {
            yours::make_room(&mut files, step, is_done).with_context(|| step.file.clone())?;
        }
    }
    for (path, text) in rust_files(&mut files) {
        trim(path, text, lesson).with_context(|| path.clone())?;
    }
    imports::prune(&mut files, &lesson.crates)?;
    set_bodies(&mut files, &lesson.steps, done)?;
    package::add(&mut files, root, lesson, package)?;
    Ok(files)
}

/// The files that the lesson names, the modules that lead to them, and any files of its own.
fn gather(root: &Path, lesson: &Lesson) -> Result<Files> {
    let mut files = Files::new();
    for path in lesson.files.iter().chain(lesson.items.keys()) {
        files.extend(read_named(root, path)?);
        for (slash, _) in path.match_indices('/') {
            let parents = ["lib.rs", "mod.rs"].map(|name| format!("{}/{name}", &path[..slash]));
            for parent in parents.iter().filter(|parent| root.join(parent).exists()) {
                files.extend(files::read_all(root, parent)?);
            }
        }
    }
    let own = root.join(COURSE).join("files").join(&lesson.name);
    if own.exists() {
        files.extend(files::read_all(&own, "")?);
    }
    Ok(files)
}

/// A file, a whole folder, or with `folder/*` the files that are directly in it.
fn read_named(root: &Path, path: &str) -> Result<Files> {
    let Some(folder) = path.strip_suffix('*') else {
        return files::read_all(root, path);
    };
    let mut files = files::read_all(root, folder)?;
    files.retain(|name, _| {
        name.strip_prefix(folder)
            .is_some_and(|it| !it.contains('/'))
    });
    Ok(files)
}

fn trim(path: &str, text: &mut String, lesson: &Lesson) -> Result<()> {
    if let Some(items) = lesson.items.get(path) {
        select::keep_items(text, items)?;
    }
    let steps = lesson.steps.iter().filter(|step| step.test_file() == path);
    select::keep_tests(text, &Vec::from_iter(steps.map(Step::test_function)))
}

/// Gives each function the body that its last finished step left, or a stub if there is none.
fn set_bodies(files: &mut Files, steps: &[Step], done: usize) -> Result<()> {
    for step in steps {
        for function in &step.write {
            let writes_it = |it: &&Step| it.file == step.file && it.write.contains(function);
            let stub = steps
                .iter()
                .find(writes_it)
                .and_then(|it| it.stub.as_deref());
            let body = match steps.iter().take(done).rfind(writes_it) {
                Some(last) => last.draft.as_deref(),
                None => stub.or(Some("todo!()")),
            };
            if let Some(body) = body {
                let text = text_of(files, &step.file)?;
                text::set_body(text, function, body).with_context(|| step.file.clone())?;
            }
        }
    }
    Ok(())
}

fn rust_files(files: &mut Files) -> impl Iterator<Item = (&String, &mut String)> {
    files.iter_mut().filter(|(path, _)| path.ends_with(".rs"))
}

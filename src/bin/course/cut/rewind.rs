//! Takes finished code back to any point in its making, by undoing its last changes first.

use anyhow::{Context, Result};

use super::items::{Kind, find};
use super::text::{remove, remove_named, set_body};
use crate::files::Files;
use crate::lesson::{Lesson, Step, text_of};

/// The code when `done` of the lesson's changes are made, and `begun` of them have their tests and
/// stubs. A change is a step or a refactoring. So `to(lesson, 2, 3)` is the third change while red.
pub fn to(lesson: &Lesson, done: usize, begun: usize) -> Result<Files> {
    let mut files = super::finished(lesson)?;
    let history = Vec::from_iter(lesson.history());
    let earlier = Step::with_refactorings(&lesson.earlier).count();
    let (done, begun) = (earlier + done, earlier + begun);

    for edit in history[..done].iter().flat_map(|step| &step.after) {
        edit.apply(&mut files)?;
    }
    for (index, step) in history.iter().enumerate().skip(done).rev() {
        let in_step = || format!("in the step {:?}", step.title);
        undo_green(&mut files, step).with_context(in_step)?;
        if index >= begun {
            undo_red(&mut files, step).with_context(in_step)?;
        }
    }
    for (_, text) in super::rust_files(&mut files) {
        remove_empty_blocks(text)?;
    }
    set_bodies(&mut files, &history, done)?;
    Ok(files)
}

/// Takes out what turns a step green. The bodies of its functions are left to `set_bodies`.
fn undo_green(files: &mut Files, step: &Step) -> Result<()> {
    for edit in &step.before {
        edit.apply(files)?;
    }
    step.declares
        .iter()
        .try_for_each(|part| take_out(files, part))
}

/// Takes out what turns a step red: its tests, and its stubs.
fn undo_red(files: &mut Files, step: &Step) -> Result<()> {
    for edit in &step.before_red {
        edit.apply(files)?;
    }
    let given_test = Some(step.test_function()).filter(|name| !name.is_empty());
    for test in step.model.iter().map(String::as_str).chain(given_test) {
        remove_named(text_of(files, step.test_file())?, test)?;
    }
    step.adds.iter().try_for_each(|part| take_out(files, part))
}

/// `part` is a file, or `FILE#ITEM`.
fn take_out(files: &mut Files, part: &str) -> Result<()> {
    match part.split_once('#') {
        Some((file, item)) => remove_named(text_of(files, file)?, item),
        None => files
            .remove(part)
            .map(drop)
            .with_context(|| format!("there is no file {part}")),
    }
}

fn remove_empty_blocks(text: &mut String) -> Result<()> {
    remove(text, |block, all| {
        let can_go = matches!(block.kind, Kind::Impl) || block.path == "tests";
        let mut contents = all.iter().filter(|item| block.contains(item));
        can_go && contents.all(|item| matches!(item.kind, Kind::Import(_)))
    })
}

/// Gives each function the body that its last finished change left, or a stub if there is none.
fn set_bodies(files: &mut Files, history: &[&Step], done: usize) -> Result<()> {
    for (index, step) in history.iter().enumerate() {
        for function in &step.write {
            let writes_it = |it: &&&Step| it.file == step.file && it.write.contains(function);
            // Several changes may write one function. It is dealt with at the first.
            if history[..index].iter().any(|it| writes_it(&it)) {
                continue;
            }
            let last_made = history[..done].iter().rfind(writes_it);
            // Without a draft, the real body stays.
            let body = match last_made {
                Some(last) => last.draft.as_deref(),
                None => step.stub.as_deref().or(Some("todo!()")),
            };
            let (Some(body), Some(text)) = (body, files.get_mut(&step.file)) else {
                continue;
            };
            // A function that a later change brings is not there yet.
            if last_made.is_some() || find(text, function).is_ok() {
                set_body(text, function, body).with_context(|| step.file.clone())?;
            }
        }
    }
    Ok(())
}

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
use crate::lesson::{Edit, Lesson, Step, text_of};
use crate::probes::Probes;
use crate::project::{COURSE, Project};

const ADAPTERS: &str = "src/adapters";

/// Modules that do not come with their folder: tests, their helpers, and what no lesson should teach.
const ONLY_IF_NAMED: [&str; 3] = ["tests", "examples", "deprecated"];

/// Edits that every lesson gets, if it has their file.
const COMMON: &str = "docs/course/common.toml";

/// A package of this name, with so many of the lesson's steps done.
pub fn copy(lesson: &Lesson, done: usize, package: &str) -> Result<Files> {
    let (mut files, needs) = (gather(lesson)?, package::Needs::of(lesson)?);
    for edit in common_edits(lesson)? {
        if files.contains_key(&edit.file) {
            edit.apply(&mut files)?;
        }
    }
    for edit in &lesson.edits {
        edit.apply(&mut files)?;
    }
    if let Some(design) = &lesson.design {
        package::add_new(&mut files, &design.package);
        if done == 0 {
            return Ok(files);
        }
        return design.solution()?.made_on(files, lesson);
    }
    for (path, items) in &lesson.items {
        select::keep_items(text_of(&mut files, path)?, items).with_context(|| path.clone())?;
    }
    // The solution is taken apart from its last step backwards.
    let (past, future) = lesson.steps.split_at(done);
    let afters = past.iter().flat_map(|step| &step.after);
    for edit in afters.chain(future.iter().rev().flat_map(|step| &step.before)) {
        edit.apply(&mut files)?;
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        if step.is_for_tests() {
            yours::make_room(&mut files, step, index < done).with_context(|| step.file.clone())?;
        }
    }
    for (path, text) in rust_files(&mut files) {
        let steps = lesson.steps.iter().filter(|step| step.test_file() == path);
        let tests = Vec::from_iter(steps.map(Step::test_function));
        select::keep_tests(text, &tests).with_context(|| path.clone())?;
    }
    imports::prune(&mut files, &Vec::from_iter(needs.crates.keys().cloned()))?;
    set_bodies(&mut files, &lesson.steps, done)?;
    package::add(&mut files, lesson, needs, package)?;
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

/// Changes whenever anything that the lesson is cut from does.
pub fn fingerprint(lesson: &Lesson) -> Result<String> {
    let mut files = gather(lesson)?;
    let manifest = format!("{COURSE}/manifests/{}.toml", lesson.name);
    files.extend(files::read_all(&lesson.root, &manifest)?);
    files.extend(files::read_all(&lesson.root, COMMON).unwrap_or_default());
    for name in lesson.design.iter().flat_map(|design| &design.probes) {
        files.extend(files::read_all(&lesson.root, &Probes::path(name))?);
    }
    Ok(files::fingerprint(&files))
}

fn common_edits(lesson: &Lesson) -> Result<Vec<Edit>> {
    let text = files::read(&lesson.root.join(COMMON)).unwrap_or_default();
    Ok(toml::from_str::<Lesson>(&text).context(COMMON)?.edits)
}

/// The files that the lesson names, the modules that lead to them, and any files of its own.
fn gather(lesson: &Lesson) -> Result<Files> {
    let (root, mut files) = (&lesson.root, Files::new());
    for (path, source) in &lesson.borrow {
        files.insert(path.clone(), files::read(&root.join(source))?);
    }
    for path in lesson.files.iter().chain(lesson.items.keys()) {
        files.extend(read_named(root, path)?);
        for (slash, _) in path.match_indices('/') {
            let parents = ["lib.rs", "mod.rs"].map(|name| format!("{}/{name}", &path[..slash]));
            for parent in parents.iter().filter(|parent| root.join(parent).exists()) {
                files.extend(files::read_all(root, parent)?);
            }
        }
    }
    if lesson.files.iter().any(|path| path == ADAPTERS) {
        drop_adapters_that_are_off(&mut files, &package::Needs::of(lesson)?.features)?;
    }
    let own = root.join(COURSE).join("files").join(&lesson.name);
    if own.exists() {
        files.extend(files::read_all(&own, "")?);
    }
    Ok(files)
}

fn drop_adapters_that_are_off(files: &mut Files, features: &[String]) -> Result<()> {
    let list = text_of(files, &format!("{ADAPTERS}/mod.rs"))?.clone();
    for adapter in items::items(&list)? {
        let gate = list[adapter.range.clone()].split_once("feature = \"");
        let feature = gate.and_then(|(_, rest)| rest.split('"').next());
        if feature.is_some_and(|feature| !features.iter().any(|on| on == feature)) {
            files.retain(|name, _| !name.starts_with(&format!("{ADAPTERS}/{}", adapter.name())));
        }
    }
    Ok(())
}

/// A file, a whole folder, or with `folder/*` the files that are directly in it.
fn read_named(root: &Path, path: &str) -> Result<Files> {
    let folder = path.trim_end_matches('*');
    let mut files = files::read_all(root, folder)?;
    files.retain(|name, _| {
        let within = name.strip_prefix(folder).unwrap_or_default();
        let is_left_out = within
            .split(['/', '.'])
            .any(|module| ONLY_IF_NAMED.contains(&module));
        !is_left_out && (folder == path || !within.contains('/'))
    });
    Ok(files)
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

//! The place for a learner's own tests: `mod yours` in a Rust file, or a whole feature file.

use anyhow::{Context, Result};

use super::items::{Item, find, items};
use super::text::{excerpt, indent, remove_named};
use crate::files::Files;
use crate::lesson::{Step, text_of};

pub const MODULE: &str = "yours";

/// Makes the place, and moves the model tests into it if the step is done.
pub fn make_room(files: &mut Files, step: &Step, is_done: bool) -> Result<()> {
    if !step.file.ends_with(".rs") {
        let model = step.model.first().context("the step has no model")?;
        let scenarios = std::mem::take(text_of(files, model)?);
        files.remove(model);
        files.extend(is_done.then(|| (step.file.clone(), scenarios)));
        return Ok(());
    }
    let text = text_of(files, &step.file)?;
    let mut models = Vec::new();
    for name in &step.model {
        let path = find(text, name)?.path;
        for item in items(text)?.iter().filter(|item| item.path == path) {
            models.push(excerpt(text, item));
        }
        remove_named(text, name)?;
    }
    models.extend((!step.model_text.is_empty()).then(|| step.model_text.clone()));
    if find(text, MODULE).is_err() {
        let module =
            format!("\nmod {MODULE} {{\n    use super::*;\n\n    // Your tests go here.\n}}\n");
        match find(text, "tests").ok().and_then(|tests| tests.braces) {
            Some(braces) => text.insert_str(braces.end - 1, &indent(&module, "    ")),
            None => text.push_str(&module),
        }
    }
    if is_done {
        let module = find(text, MODULE)?;
        let margin = "    ".repeat(module.path.split("::").count());
        let last_line = text[..module.range.end].rfind('\n').unwrap_or_default();
        let tests = indent(&models.join("\n"), &margin);
        text.insert_str(last_line, &format!("\n\n{}", tests.trim_end()));
    }
    Ok(())
}

/// Puts one copy's tests for this step in the place of another's. What it lacks is left empty.
pub fn transplant(from: &Files, into: &mut Files, step: &Step) -> Result<()> {
    let mut whole = Vec::from_iter(&step.with);
    if step.file.ends_with(".rs") {
        let theirs = from.get(&step.file);
        let tests = theirs.and_then(|text| text.get(find(text, MODULE).ok()?.range));
        let text = text_of(into, &step.file)?;
        let place = find(text, MODULE).with_context(|| step.file.clone())?;
        text.replace_range(place.range, tests.unwrap_or("mod yours {}"));
    } else {
        whole.push(&step.file);
    }
    for file in whole {
        into.remove(file);
        into.extend(from.get(file).map(|text| (file.clone(), text.clone())));
    }
    Ok(())
}

/// The file and the item of a test in this module, from its name in a report, as `a::yours::b::case_1`.
pub fn find_test(code: &Files, module: &str, test: &str) -> Option<(String, Item)> {
    let name = test
        .split_once(&format!("{module}::"))?
        .1
        .split("::")
        .next()?;
    code.iter().find_map(|(file, text)| {
        let item = text
            .contains(name)
            .then(|| find(text, &format!("{module}::{name}")))?;
        Some((file.clone(), item.ok()?))
    })
}

//! The place for a learner's own tests: `mod yours` in a Rust file, or a whole feature file.

use anyhow::{Context, Result};

use super::items::find;
use super::text::{excerpt, indent, remove_lines};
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
        let test = find(text, name)?;
        models.push(excerpt(text, &test));
        remove_lines(text, &test.range);
    }
    let tests = if is_done {
        models.join("\n")
    } else {
        "// Your tests go here.".to_owned()
    };
    let tests = indent(&tests, "    ");
    let module = format!("\nmod {MODULE} {{\n    use super::*;\n\n{tests}}}\n");
    match find(text, "tests").ok().and_then(|tests| tests.braces) {
        Some(braces) => text.insert_str(braces.end - 1, &indent(&module, "    ")),
        None => text.push_str(&module),
    }
    Ok(())
}

/// The learner's tests, out of the text of the step's file.
pub fn take<'a>(step: &Step, text: &'a str) -> Option<&'a str> {
    if step.file.ends_with(".rs") {
        text.get(find(text, MODULE).ok()?.range)
    } else {
        Some(text)
    }
}

/// Puts the learner's tests in the place of the model tests.
pub fn put(files: &mut Files, step: &Step, tests: &str) -> Result<()> {
    let text = text_of(files, &step.file)?;
    let range = if step.file.ends_with(".rs") {
        find(text, MODULE)?.range
    } else {
        0..text.len()
    };
    text.replace_range(range, tests);
    Ok(())
}

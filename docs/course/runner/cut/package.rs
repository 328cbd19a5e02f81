//! What makes a copy a Cargo package of its own.

use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value, toml};

use crate::files::{self, Files};
use crate::lesson::{Lesson, Step};

/// Lets `cargo course` and `cargo test` work from inside a working copy.
const CONFIG: &str = r#"[alias]
course = "run --manifest-path ../../../../Cargo.toml --target-dir ../../../../target --no-default-features --features course --bin course --"

[build]
target-dir = "../../../../target/course"
"#;

pub fn add(files: &mut Files, root: &Path, lesson: &Lesson, name: &str) -> Result<()> {
    let project: Table = files::read(&root.join("Cargo.toml"))?.parse()?;
    let manifest = manifest(&project, files, lesson, name)?;
    files.insert("Cargo.toml".into(), manifest.to_string());
    // With the project's lock file, a copy gets the versions that the project was tested with.
    files.insert("Cargo.lock".into(), files::read(&root.join("Cargo.lock"))?);
    files.insert(".cargo/config.toml".into(), CONFIG.into());
    Ok(())
}

fn manifest(project: &Table, files: &Files, lesson: &Lesson, name: &str) -> Result<Table> {
    let (features, opt_level) = (lesson.features.clone(), lesson.opt_level);
    let mut switches = toml! { default = features };
    for feature in &lesson.features {
        switches.insert(feature.clone(), Value::Array(Vec::new()));
    }
    let mut manifest = toml! {
        features = switches

        [package]
        name = name
        version = "0.1.0"
        edition = "2024"

        // Half-written code is full of things that are not used yet.
        [lints.rust]
        unexpected_cfgs = "allow"
        unused = { level = "allow", priority = -1 }
        // An arm in the wrong order would otherwise do nothing, without a word.
        unreachable_patterns = "deny"

        [profile.dev]
        debug = false
        opt-level = opt_level

        [profile.dev.package."*"]
        opt-level = 0

        [workspace]
    };
    if files.contains_key("src/lib.rs") {
        // Unit tests need crates of their own, which a lesson without any does not have.
        let mut test_files = lesson.steps.iter().map(Step::test_file);
        let is_tested = test_files.any(|file| file.starts_with("src/"));
        manifest.extend(toml! { [lib] name = "tictactoe" doctest = false test = is_tested });
    }
    if files.contains_key("src/main.rs") {
        manifest.extend(toml! { [[bin]] name = "tictactoe" path = "src/main.rs" test = false });
    }
    if files.contains_key("tests/features/main.rs") {
        manifest.extend(toml! { [[test]] name = "features" harness = false });
    }
    let mut crates = Table::new();
    for name in &lesson.crates {
        crates.insert(name.clone(), dependency(project, name)?);
    }
    manifest.insert("dependencies".into(), crates.into());
    Ok(manifest)
}

/// A crate as the project asks for it, but never optional.
fn dependency(project: &Table, name: &str) -> Result<Value> {
    let mut wanted = ["dependencies", "dev-dependencies"]
        .iter()
        .find_map(|section| project.get(*section)?.get(name).cloned())
        .with_context(|| format!("the project does not depend on {name}"))?;
    if let Some(details) = wanted.as_table_mut() {
        details.remove("optional");
    }
    Ok(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_depends_only_on_the_crates_that_its_lesson_names() {
        let project = toml! {
            [dependencies]
            clap = "4"
            rand = { version = "0.10", optional = true }
        };
        let lesson: Lesson = toml::from_str("crates = ['rand']").unwrap();
        let manifest = manifest(&project, &Files::new(), &lesson, "copy").unwrap();
        let expected = toml! { rand = { version = "0.10" } };
        assert_eq!(manifest["dependencies"], expected.into());
    }
}

//! What makes a copy a Cargo package of its own.

use anyhow::Result;
use toml::{Table, Value, toml};

use crate::files::{self, Files};
use crate::lesson::Lesson;

/// Lets `cargo course` work from inside a working copy.
const ALIAS: &str = r#"[alias]
course = "run --manifest-path ../../../../Cargo.toml --target-dir ../../../../target --no-default-features --features course --bin course --"
"#;

/// Lets its `cargo test` use the crates that the runner has built.
const SHARED_TARGET: &str = "\n[build]\ntarget-dir = \"../../../../target/course\"\n";

const SECTIONS: [&str; 2] = ["dependencies", "dev-dependencies"];

/// Adds a manifest with the crates that the lesson's solution uses.
pub fn add(files: &mut Files, solution: &Files, lesson: &Lesson, name: &str) -> Result<()> {
    let mut manifest = manifest_without_crates(files, name);
    let source = source_manifest(lesson)?;
    for section in SECTIONS {
        let mut crates = crates_in(&source, section);
        crates.retain(|name, _| is_used(name, solution));
        for (_, details) in &mut crates {
            details.as_table_mut().and_then(|it| it.remove("optional"));
        }
        manifest.insert(section.into(), crates.into());
    }
    files.insert("Cargo.toml".into(), manifest.to_string());
    // With its source's lock file, a copy gets the versions that the source was tested with.
    let lock = files::read(&lesson.source().join("Cargo.lock"))?;
    files.insert("Cargo.lock".into(), lock);
    files.insert(".cargo/config.toml".into(), [ALIAS, SHARED_TARGET].concat());
    files.insert(".gitignore".into(), "/target\n".into());
    Ok(())
}

/// What `cargo new` makes, and the alias.
pub fn add_new(files: &mut Files, name: &str) {
    let package = toml! { [package] name = name version = "0.1.0" edition = "2024" };
    files.insert("Cargo.toml".into(), format!("{package}\n[dependencies]\n"));
    files.insert(".cargo/config.toml".into(), ALIAS.into());
    files.insert(".gitignore".into(), "/target\n/mutants.out*\n".into());
}

/// Every crate that the lesson's source may use.
pub fn crate_names(lesson: &Lesson) -> Result<Vec<String>> {
    let source = source_manifest(lesson)?;
    let crates = SECTIONS
        .iter()
        .flat_map(|section| crates_in(&source, section));
    Ok(crates.map(|(name, _)| name).collect())
}

/// Whether any of this code names the crate.
pub fn is_used(name: &str, code: &Files) -> bool {
    let path = format!("{}::", name.replace('-', "_"));
    code.values().any(|text| text.contains(&path))
}

fn source_manifest(lesson: &Lesson) -> Result<Table> {
    Ok(files::read(&lesson.source().join("Cargo.toml"))?.parse()?)
}

fn crates_in(manifest: &Table, section: &str) -> Table {
    let crates = manifest.get(section).and_then(Value::as_table);
    crates.cloned().unwrap_or_default()
}

fn manifest_without_crates(files: &Files, name: &str) -> Table {
    let mut manifest = toml! {
        [package]
        name = name
        version = "0.1.0"
        edition = "2024"

        // Half-written code is full of things that are not used yet.
        [lints.rust]
        unused = { level = "allow", priority = -1 }
        // An arm in the wrong order would otherwise do nothing, without a word.
        unreachable_patterns = "deny"
        // So would a forgotten `?`.
        unused_must_use = "deny"

        [profile.dev]
        debug = false

        [workspace]
    };
    if files.contains_key("src/lib.rs") {
        manifest.extend(toml! { [lib] name = "tictactoe" doctest = false });
    }
    if files.contains_key("src/main.rs") {
        manifest.extend(toml! { [[bin]] name = "tictactoe" path = "src/main.rs" });
    }
    manifest
}

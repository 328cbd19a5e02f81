//! What makes a copy a Cargo package of its own.

use anyhow::{Context, Result};
use toml::{Table, Value, toml};

use crate::files::{self, Files};
use crate::lesson::Lesson;

/// Lets `cargo course` work from inside a working copy.
const ALIAS: &str = r#"[alias]
course = "run --manifest-path ../../../../Cargo.toml --target-dir ../../../../target --no-default-features --features course --bin course --"
"#;

/// Lets its `cargo test` use the crates that the runner has built.
const SHARED_TARGET: &str = "\n[build]\ntarget-dir = \"../../../../target/course\"\n";

/// The features and crates that a lesson names, and all that those features bring with them.
#[derive(Default)]
pub struct Needs {
    pub features: Vec<String>,
    pub crates: Table,
}

impl Needs {
    pub fn of(lesson: &Lesson) -> Result<Self> {
        let project = files::read(&lesson.root.join("Cargo.toml"))?.parse()?;
        Self::within(&project, lesson)
    }

    fn within(project: &Table, lesson: &Lesson) -> Result<Self> {
        let mut needs = Self::default();
        let mut wanted = lesson.features.clone();
        wanted.extend(lesson.crates.iter().map(|name| format!("dep:{name}")));
        while let Some(name) = wanted.pop() {
            if let Some(name) = name.strip_prefix("dep:") {
                needs.crates.insert(name.into(), dependency(project, name)?);
            } else if !needs.features.contains(&name) {
                let brings = project
                    .get("features")
                    .and_then(|it| it.get(&name)?.as_array());
                let brings = brings.into_iter().flatten().filter_map(Value::as_str);
                wanted.extend(brings.map(String::from));
                needs.features.push(name);
            }
        }
        Ok(needs)
    }
}

pub fn add(files: &mut Files, lesson: &Lesson, needs: Needs, name: &str) -> Result<()> {
    let manifest = manifest(files, lesson, needs, name);
    files.insert("Cargo.toml".into(), manifest.to_string());
    // With the project's lock file, a copy gets the versions that the project was tested with.
    let lock = files::read(&lesson.root.join("Cargo.lock"))?;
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

fn manifest(files: &Files, lesson: &Lesson, needs: Needs, name: &str) -> Table {
    let (features, opt_level) = (needs.features.clone(), lesson.opt_level);
    let mut switches = toml! { default = features };
    for feature in needs.features {
        switches.insert(feature, Value::Array(Vec::new()));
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
        // So would a forgotten `?`.
        unused_must_use = "deny"

        [profile.dev]
        debug = false
        opt-level = opt_level

        [profile.dev.package."*"]
        opt-level = 0

        [workspace]
    };
    if files.contains_key("src/lib.rs") {
        let is_tested = lesson.has_unit_tests();
        manifest.extend(toml! { [lib] name = "tictactoe" doctest = false test = is_tested });
    }
    if files.contains_key("src/main.rs") {
        manifest.extend(toml! { [[bin]] name = "tictactoe" path = "src/main.rs" test = false });
    }
    if files.contains_key("tests/features/main.rs") {
        manifest.extend(toml! { [[test]] name = "features" harness = false });
    }
    manifest.insert("dependencies".into(), needs.crates.into());
    manifest
}

/// A crate as the project asks for it, but never optional.
fn dependency(project: &Table, name: &str) -> Result<Value> {
    let systems = project.get("target").and_then(Value::as_table);
    let systems = systems
        .into_iter()
        .flat_map(Table::values)
        .filter_map(Value::as_table);
    let mut wanted = std::iter::once(project)
        .chain(systems)
        .flat_map(|scope| ["dependencies", "dev-dependencies"].map(|section| scope.get(section)))
        .find_map(|section| section?.get(name).cloned())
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
    fn a_copy_depends_only_on_what_its_lesson_names_and_its_features_bring() {
        let project = toml! {
            [features]
            console = ["random"]
            random = ["dep:rand"]
            [dependencies]
            anyhow = "1"
            clap = "4"
            rand = { version = "0.10", optional = true }
        };
        let lesson = toml::from_str("crates = ['anyhow']\nfeatures = ['console']").unwrap();
        let needs = Needs::within(&project, &lesson).unwrap();
        assert_eq!(needs.features, ["console", "random"]);
        assert_eq!(
            needs.crates,
            toml! { anyhow = "1" rand = { version = "0.10" } }
        );
    }
}

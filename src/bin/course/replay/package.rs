//! Makes a commit's code an ordinary Cargo package.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};

use crate::check::cargo;
use crate::cut::package::is_used;
use crate::files::{self, Files};
use crate::project::{Project, SMALL_GAME};

const README: &str = "\
# Tic-tac-toe, one test at a time

A small game with a clean architecture. `cargo run` plays it, and `cargo test` tests it.

`cargo course replay` made this repository from the lessons of the tictactoe course. It shows how the
game can be built test first, and is not a record of anyone's work.

| a commit that starts with | adds | `cargo test` |
|---|---|---|
| `Red:` | a test, and any stub that it needs | fails |
| `Green:` | the code that passes it, or a test that passes at once | passes |
| `Refactor:` | a better shape for the same behaviour | passes |

Read them in order with `git log --reverse --patch`. Each lesson ends in a tag, so
`git switch --detach lesson-4` shows the game as lesson 4 leaves it, and `git switch main` comes back.
";

const HEAD: &str = r#"[package]
name = "tictactoe"
version = "0.1.0"
edition = "2024"

[lib]
doctest = false
"#;

const ATTRIBUTES: &str =
    "# Cargo writes this file, so its changes are not shown.\nCargo.lock -diff\n";

pub struct Packager<'a> {
    project: &'a Project,
    /// The small game's own manifest and lock file.
    manifest: Table,
    lock: String,
    /// The lock file that goes with each manifest made so far.
    locks: BTreeMap<String, String>,
}

impl<'a> Packager<'a> {
    pub fn new(project: &'a Project) -> Result<Self> {
        let game = project.root.join(SMALL_GAME);
        Ok(Self {
            project,
            manifest: files::read(&game.join("Cargo.toml"))?.parse()?,
            lock: files::read(&game.join("Cargo.lock"))?,
            locks: BTreeMap::new(),
        })
    }

    pub fn wrap(&mut self, code: &Files) -> Result<Files> {
        let manifest = manifest_for(code, &self.manifest);
        if !self.locks.contains_key(&manifest) {
            let lock = self.lock_for(&manifest)?;
            self.locks.insert(manifest.clone(), lock);
        }
        let mut files = code.clone();
        files.insert("Cargo.lock".into(), self.locks[&manifest].clone());
        files.insert("Cargo.toml".into(), manifest);
        files.insert("README.md".into(), README.into());
        files.insert(".gitattributes".into(), ATTRIBUTES.into());
        files.insert(".gitignore".into(), "/target\n".into());
        Ok(files)
    }

    /// Has Cargo drop what this manifest does not need from the small game's lock file. Otherwise it
    /// would do so at the reader's first `cargo test`, and Git would refuse to switch commits.
    fn lock_for(&self, manifest: &str) -> Result<String> {
        let _lock = self.project.lock()?;
        let folder = self.project.scratch("replay-lock");
        let mut package = super::no_code();
        package.insert("Cargo.toml".into(), manifest.to_owned());
        package.insert("Cargo.lock".into(), self.lock.clone());
        files::mirror(&package, &folder)?;
        let update = |flags: &[&str]| {
            let mut cargo = cargo::command(&folder, &self.project.target());
            let output = cargo.args(["update", "--workspace"]).args(flags).output();
            output.context("cannot run cargo")
        };
        if !update(&["--offline"])?.status.success() {
            let online = update(&[])?;
            let errors = String::from_utf8_lossy(&online.stderr);
            ensure!(
                online.status.success(),
                "Cargo cannot look up the small game's crates:\n{errors}"
            );
        }
        files::read(&folder.join("Cargo.lock"))
    }
}

/// Lists just the crates that this code uses, as the small game's manifest has them.
fn manifest_for(code: &Files, source: &Table) -> String {
    let mut manifest = HEAD.to_owned();
    for section in ["dependencies", "dev-dependencies"] {
        manifest += &format!("\n[{section}]\n");
        let crates = source.get(section).and_then(Value::as_table);
        for (name, details) in crates.into_iter().flatten() {
            if is_used(name, code) {
                manifest += &format!("{name} = {details}\n");
            }
        }
    }
    manifest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_lists_only_the_crates_that_are_used() {
        let source = "dependencies = { rand = '1' }\ndev-dependencies = { rstest = '2' }";
        let code = Files::from([("src/lib.rs".into(), "use rstest::rstest;".into())]);

        let manifest = manifest_for(&code, &source.parse().unwrap());

        let ending = "[dependencies]\n\n[dev-dependencies]\nrstest = \"2\"\n";
        assert!(manifest.ends_with(ending), "{manifest}");
    }
}

//! The dependency rule, as far as the compiler cannot check it.
//!
//! A check that has never failed proves nothing, so each rule is also shown a planted violation.
#![cfg(test)]

mod events;
mod mentions;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;
use rules::{RINGS, Rule, SUBFOLDERS, Violation, check};
use walkdir::WalkDir;

/// Cargo starts a test in the root of its package.
const ROOT: &str = ".";

#[test]
fn the_source_keeps_the_dependency_rule() {
    let crates = crates();
    let mut violations = Vec::new();
    for (file, source) in source_files() {
        violations.extend(check(&file, &source, &crates));
    }
    let report = Vec::from_iter(violations.iter().map(Violation::to_string)).join("\n");
    assert!(
        violations.is_empty(),
        "the dependency rule is broken:\n{report}"
    );
}

/// An event says what a use case has done. An adapter that makes one has gone round the use case.
#[test]
fn no_adapter_builds_an_event() {
    let mut places = Vec::new();
    for (file, source) in source_files() {
        let is_in_the_core = RINGS
            .iter()
            .any(|ring| file.starts_with(Path::new("src").join(ring)));
        if !is_in_the_core && !file.ends_with("tests.rs") {
            for line in events::lines_that_build_an_event(&source) {
                places.push(format!("{}:{line}", file.display()));
            }
        }
    }
    assert!(
        places.is_empty(),
        "only the core may build an Event: {places:#?}"
    );
}

#[test]
fn the_rules_know_every_subfolder_of_the_core() {
    for ring in RINGS {
        for entry in fs::read_dir(Path::new(ROOT).join("src").join(ring)).unwrap() {
            let path = entry.unwrap().path();
            let is_known = SUBFOLDERS.iter().any(|name| path.ends_with(name));
            assert!(path.is_file() || is_known, "add {path:?} to SUBFOLDERS");
        }
    }
}

/// A ring's `mod.rs` may name its subfolders, so code in it would escape `TopLevelStandsAlone`.
#[test]
fn the_mod_file_of_a_ring_is_only_a_list() {
    for ring in RINGS {
        let path = Path::new(ROOT).join("src").join(ring).join("mod.rs");
        let file = syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap();
        let is_only_a_list = file.items.iter().all(|item| match item {
            syn::Item::Mod(module) => module.content.is_none(),
            other => matches!(other, syn::Item::Use(_)),
        });
        assert!(is_only_a_list, "give the code in {path:?} a file");
    }
}

/// Each file under `src`, with its text.
fn source_files() -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in WalkDir::new(Path::new(ROOT).join("src")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            files.push((path.strip_prefix(ROOT).unwrap().to_owned(), source));
        }
    }
    assert!(!files.is_empty(), "no source files were found");
    files
}

/// Every crate that the manifest lets the source name.
fn crates() -> Vec<String> {
    let text = fs::read_to_string(Path::new(ROOT).join("Cargo.toml")).unwrap();
    let manifest: toml::Table = text.parse().unwrap();
    let targets = manifest
        .get("target")
        .and_then(toml::Value::as_table)
        .into_iter()
        .flatten();
    let scopes = targets
        .filter_map(|(_, target)| target.as_table())
        .chain([&manifest]);
    let tables =
        scopes.flat_map(|scope| ["dependencies", "dev-dependencies"].map(|key| scope.get(key)));
    let names = tables
        .flatten()
        .filter_map(toml::Value::as_table)
        .flat_map(toml::Table::keys);
    names.map(|name| name.replace('-', "_")).collect()
}

fn broken_by(file: &str, source: &str) -> Vec<Rule> {
    let file = Path::new("src").join(file.trim_start_matches("src/"));
    let violations = check(&file, source, &crates());
    violations
        .into_iter()
        .map(|violation| violation.rule)
        .collect()
}

#[rstest]
#[case("entities/game.rs", "use crate::boundaries::Event;", Rule::RingOrder)]
#[case(
    "entities/game.rs",
    "use crate::{entities::Mark, interactors::TakeTurn};",
    Rule::RingOrder
)]
#[case(
    "entities/game.rs",
    "fn f() { super::super::adapters::json::encode() }",
    Rule::RingOrder
)]
#[case("src/entities/mod.rs", "use super::*;", Rule::RingOrder)]
#[case("entities/game.rs", "use crate as root;", Rule::RingOrder)]
#[case(
    "boundaries/event.rs",
    "use crate::interactors::Stop;",
    Rule::RingOrder
)]
#[case(
    "interactors/ask.rs",
    "fn f() { vec![crate::adapters::notation::rows]; }",
    Rule::RingOrder
)]
#[case("entities/board.rs", "extern crate std;", Rule::NoStd)]
#[case("lib.rs", "extern crate std as standard;", Rule::NoStd)]
#[case(
    "entities/board.rs",
    "#[cfg(feature = \"json\")] fn f() {}",
    Rule::NoFeatureGate
)]
#[case(
    "interactors/ask.rs",
    "fn f() -> bool { cfg!(not(feature = \"web\")) }",
    Rule::NoFeatureGate
)]
#[case("interactors/start_game.rs", "use rand::Rng;", Rule::FewCrates)]
#[case(
    "entities/mark.rs",
    "#[derive(::serde::Serialize)] struct Mark;",
    Rule::FewCrates
)]
#[case("entities/mark.rs", "use {core::mem, rand as luck};", Rule::FewCrates)]
#[case(
    "adapters/web/page.rs",
    "use crate::adapters::console::Lines;",
    Rule::SeparateFrontEnds
)]
#[case(
    "adapters/console/mod.rs",
    "use super::terminal;",
    Rule::SeparateFrontEnds
)]
#[case(
    "adapters/json/encode.rs",
    "pub use crate::adapters::web::*;",
    Rule::SeparateFrontEnds
)]
#[case(
    "entities/mod.rs",
    "#[doc(hidden)] pub mod online;",
    Rule::NothingHidden
)]
#[case(
    "interactors/session.rs",
    "use super::online::Lobby;",
    Rule::TopLevelStandsAlone
)]
#[case(
    "interactors/undo.rs",
    "fn f(table: entities::online::Table) {}",
    Rule::TopLevelStandsAlone
)]
#[case(
    "interactors/undo.rs",
    "use super::deprecated::Dispatch;",
    Rule::TopLevelStandsAlone
)]
#[case(
    "interactors/undo.rs",
    "use crate::boundaries::GameStore;",
    Rule::TopLevelStandsAlone
)]
fn a_planted_violation_is_caught(#[case] file: &str, #[case] source: &str, #[case] rule: Rule) {
    assert_eq!(broken_by(file, source), [rule]);
}

#[rstest]
#[case("interactors/ask.rs", "use crate::{boundaries::Event, entities::*};")]
#[case(
    "entities/game.rs",
    "#[cfg(test)] mod tests { use super::super::*; use rstest::rstest; }"
)]
#[case(
    "entities/game.rs",
    "/// Not `crate::adapters`.\npub(crate) const A: &str = \"rand::Rng\";"
)]
#[case(
    "boundaries/chance.rs",
    "use anyhow::Result; #[cfg_attr(test, mockall::automock)] trait A {}"
)]
#[case(
    "adapters/web/page.rs",
    "use crate::adapters::{json::encode, web::Hub};"
)]
#[case("main.rs", "use tictactoe::adapters::{console, web};")]
fn what_the_rule_allows_passes(#[case] file: &str, #[case] source: &str) {
    assert_eq!(broken_by(file, source), []);
}

#[test]
fn a_violation_names_the_file_the_line_and_the_rule() {
    let violations = check(
        Path::new("src/entities/game.rs"),
        "\nuse crate::boundaries::Event;",
        &[],
    );
    assert_eq!(
        violations[0].to_string(),
        "src/entities/game.rs:2: `crate::boundaries::Event`: a ring may know only the rings inside it"
    );
}

//! The dependency rule. It is checked on the source, so it holds whichever features are built.
#![cfg(test)]

mod events;
mod names;

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use walkdir::WalkDir;

/// All else in `src` is the core: the three rings, and the rooms beside them.
const OUTSIDE: [&str; 4] = ["src/adapters", "src/wiring", "src/main.rs", "src/bin"];
const RINGS: [&str; 3] = ["src/entities", "src/boundaries", "src/interactors"];
const ROOMS: [&str; 3] = ["analysis", "online", "tournament"];

/// Files, clocks and threads are all in `std`. These macros of its need no import.
const THE_WORLD: [&str; 7] = [
    "std",
    "print",
    "println",
    "eprint",
    "eprintln",
    "dbg",
    "thread_local",
];
const CORE_CRATES: [&str; 5] = ["anyhow", "thiserror", "mockall", "proptest", "rstest"];

#[rstest]
#[case::entities("src/entities", &["boundaries", "interactors"])]
#[case::boundaries("src/boundaries", &["interactors"])]
#[case::online_entities("src/online/entities", &["boundaries", "interactors"])]
#[case::online_boundaries("src/online/boundaries", &["interactors"])]
fn a_ring_names_no_ring_outside_it(#[case] ring: &str, #[case] outer_rings: &[&str]) {
    assert_never_named(&files_in(ring), outer_rings);
}

#[test]
fn the_rings_name_no_room_beside_them() {
    for ring in RINGS {
        assert_never_named(&files_in(ring), &ROOMS);
    }
}

#[test]
fn the_core_names_no_adapter() {
    assert_never_named(&the_core(), &["adapters"]);
}

#[test]
fn the_core_has_no_io_clock_or_thread() {
    assert_never_named(&the_core(), &THE_WORLD);
}

#[test]
fn the_core_uses_only_the_crates_that_are_listed() {
    let lock: toml::Table = fs::read_to_string("Cargo.lock").unwrap().parse().unwrap();
    let packages = lock["package"].as_array().unwrap();
    let is_this_one = |package: &&toml::Value| package["name"].as_str() == Some("tictactoe");
    let this_package = packages.iter().find(is_this_one).unwrap();

    let mut others = Vec::new();
    for dependency in this_package["dependencies"].as_array().unwrap() {
        // A version may follow the name, as in "syn 3.0.10".
        let name = dependency.as_str().unwrap().split(' ').next().unwrap();
        if !CORE_CRATES.contains(&name) {
            others.push(name.replace('-', "_"));
        }
    }
    assert_never_named(&the_core(), &others);
}

#[rstest]
#[case::the_same_in_every_build("feature =")]
#[case::either_documented_or_private("doc(hidden)")]
fn the_core_is(#[case] forbidden: &str) {
    // `lib.rs` says which parts are built.
    for file in the_core()
        .iter()
        .filter(|file| !file.path.ends_with("lib.rs"))
    {
        let path = file.path.display();
        assert!(!file.source.contains(forbidden), "{path} has `{forbidden}`");
    }
}

#[rstest]
fn no_other_adapter_names_a_front_end(#[values("console", "terminal", "web")] front_end: &str) {
    let mut others = files_in("src/adapters");
    others.retain(|file| !file.path.starts_with(format!("src/adapters/{front_end}")));
    assert_never_named(&others, &[front_end]);
}

/// An event says what a use case has done. An adapter that makes one has gone round the use case.
#[rstest]
fn only_the_core_builds_an_event(#[values("src/adapters", "src/wiring")] folder: &str) {
    for file in files_in(folder) {
        if !file.path.ends_with("tests.rs") {
            let lines = events::lines_that_build_an_event(&file.source);
            assert!(
                lines.is_empty(),
                "{} builds one on lines {lines:?}",
                file.path.display()
            );
        }
    }
}

struct File {
    path: PathBuf,
    source: String,
}

/// `cargo install --git` refuses a repository in which a second package has a program.
#[test]
fn the_only_other_package_is_the_small_game_whose_program_is_an_example() {
    let is_checked_in = |name: &str| !["work", "target", "node_modules"].contains(&name);
    let entries = WalkDir::new("docs").into_iter();
    let entries = entries.filter_entry(|it| is_checked_in(&it.file_name().to_string_lossy()));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().into_path()));
    paths.retain(|path| path.ends_with("Cargo.toml"));

    assert_eq!(paths, [PathBuf::from("docs/small/Cargo.toml")]);
    let manifest = fs::read_to_string(&paths[0]).unwrap();
    assert!(manifest.contains("autobins = false") && !manifest.contains("[[bin]]"));
}

fn the_core() -> Vec<File> {
    let mut files = files_in("src");
    files.retain(|file| !OUTSIDE.iter().any(|outside| file.path.starts_with(outside)));
    files
}

fn files_in(folder: &str) -> Vec<File> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            files.push(File { path, source });
        }
    }
    assert!(!files.is_empty(), "{folder} has no code to check");
    files
}

#[track_caller]
fn assert_never_named(files: &[File], forbidden: &[impl AsRef<str>]) {
    let mut places = Vec::new();
    for file in files {
        for name in names::names_in(&file.source) {
            if forbidden.iter().any(|forbidden| name == forbidden) {
                let line = name.span().start().line;
                places.push(format!("{}:{line} names `{name}`", file.path.display()));
            }
        }
    }
    assert!(places.is_empty(), "\n{}", places.join("\n"));
}

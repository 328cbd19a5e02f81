//! The dependency rule: code may name what is in its own ring or further in, and nothing else.

use std::fs;

use glob::glob;
use rstest::rstest;

/// The ways out of the core that go round its boundaries.
const THE_WORLD: &[&str] = &[
    "std", "rand", "print", "println", "eprint", "eprintln", "dbg",
];

#[rstest]
#[case::entities("src/entities", &["boundaries", "interactors", "adapters"])]
#[case::boundaries("src/boundaries", &["interactors", "adapters"])]
#[case::interactors("src/interactors", &["adapters"])]
fn a_ring_names_nothing_outside_it(#[case] ring: &str, #[case] outer_rings: &[&str]) {
    let files: Vec<_> = glob(&format!("{ring}/**/*.rs")).unwrap().collect();
    assert!(!files.is_empty(), "{ring} has no code to check");

    for file in files {
        let file = file.unwrap();
        let source = fs::read_to_string(&file).unwrap();
        let code = source.lines().filter(|line| !line.trim().starts_with("//"));
        for word in code.flat_map(|line| line.split(is_between_words)) {
            let is_outside = outer_rings.contains(&word) || THE_WORLD.contains(&word);
            assert!(!is_outside, "{} names `{word}`", file.display());
        }
    }
}

fn is_between_words(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

//! Sees that the given tests, and what they stand on, are as they were given.

use proc_macro2::TokenStream;

use super::Problem;
use crate::cut::items::{Item, Kind, items};
use crate::cut::text::excerpt;
use crate::cut::yours::MODULE;
use crate::files::Files;

const ONLY_FOR_TESTS: [&str; 4] = ["/contract.rs", "/examples.rs", "/mocks.rs", "/tests.rs"];

pub fn first_change(given: &Files, copy: &Files) -> Option<Problem> {
    given.iter().find_map(|(file, text)| {
        let theirs = copy.get(file).map_or("", String::as_str);
        let original = lost_from(file, text, theirs)?;
        let file = file.clone();
        Some(Problem::GivenChanged { file, original })
    })
}

/// The given text that this file no longer has.
fn lost_from(file: &str, given: &str, theirs: &str) -> Option<String> {
    if file.ends_with(".feature") || file.ends_with(".snap") {
        // Scenarios may be added at the end.
        let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        return (!words(theirs).starts_with(&words(given))).then(|| given.to_owned());
    }
    if !file.ends_with(".rs") || given == theirs {
        return None;
    }
    // A file that cannot be parsed is left to the compiler, which explains it better.
    let (wanted, present) = (items(given).ok()?, items(theirs).ok()?);
    let is_intact = |item: &Item| {
        let mut namesakes = present.iter().filter(|other| other.path == item.path);
        namesakes.any(|other| tokens(theirs, other) == tokens(given, item))
    };
    let is_whole = |item: &&Item| !wanted.iter().any(|inner| item.contains(inner));
    let mut guarded = wanted
        .iter()
        .filter(is_whole)
        .filter(|it| is_given(file, it));
    Some(excerpt(given, guarded.find(|item| !is_intact(item))?))
}

pub fn is_only_for_tests(file: &str) -> bool {
    file.starts_with("tests/") || ONLY_FOR_TESTS.iter().any(|it| file.ends_with(it))
}

fn is_given(file: &str, item: &Item) -> bool {
    let is_import = matches!(item.kind, Kind::Import(_));
    let is_theirs = item.path.split("::").any(|part| part == MODULE)
        || file.ends_with(&format!("/{MODULE}.rs"));
    (is_only_for_tests(file) || item.is_under("tests")) && !is_import && !is_theirs
}

/// An item without its layout and plain comments, which a learner may change.
fn tokens(text: &str, item: &Item) -> Option<String> {
    let tokens: TokenStream = text.get(item.range.clone())?.parse().ok()?;
    Some(tokens.to_string())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const TEST: &str = "#[test] fn wins() { assert!(won()); }";

    fn file(code: &str, tests: &str) -> String {
        format!("fn won() -> bool {{ {code} }}\nmod tests {{\n{tests}\n}}\n")
    }

    #[rstest]
    #[case::deleted("", true)]
    #[case::emptied("#[test] fn wins() {}", true)]
    #[case::ignored(&format!("#[ignore] {TEST}"), true)]
    #[case::switched_off(&format!("#[cfg(any())] {TEST}"), true)]
    #[case::laid_out_anew("#[test]\nfn wins() {\n// Mine.\nassert!( won() );\n}", false)]
    #[case::joined_by_another(&format!("{TEST} #[test] fn mine() {{}}"), false)]
    fn a_given_test_must_stay_as_it_was(#[case] tests: &str, #[case] is_lost: bool) {
        let lost = lost_from("src/game.rs", &file("todo!()", TEST), &file("true", tests));
        assert_eq!(lost, is_lost.then(|| format!("{TEST}\n")));
    }

    #[test]
    fn a_file_called_yours_is_the_learners_to_change() {
        let (given, theirs) = ("fn steps() {}", "fn steps() { mine() }");
        assert_eq!(lost_from("tests/steps/yours.rs", given, theirs), None);
    }

    #[rstest]
    #[case::cut_short("When Red plays 5", true)]
    #[case::added_to("When Red plays 5\nThen Red wins\nScenario: Mine", false)]
    fn so_must_a_given_scenario(#[case] theirs: &str, #[case] is_lost: bool) {
        let lost = lost_from("a.feature", "When Red plays 5\nThen Red wins", theirs);
        assert_eq!(lost.is_some(), is_lost);
    }
}

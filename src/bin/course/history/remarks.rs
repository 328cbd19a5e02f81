//! What is worth saying about a history.

use std::collections::BTreeSet;

use super::entry::{Change, Entry, Light};

const MOST_REMARKS: usize = 2;
const MOST_NAMES: usize = 3;
const LONG_WAY_FROM_GREEN: usize = 6;

/// A name is shown only if it is among the copy's `tests`, so no text of the file is ever printed.
pub fn on(entries: &[Entry], tests: &BTreeSet<String>) -> Vec<String> {
    let remarks = [
        never_red(entries),
        never_failed(entries, tests),
        long_from_green(entries),
    ];
    remarks.into_iter().flatten().take(MOST_REMARKS).collect()
}

fn never_red(entries: &[Entry]) -> Option<String> {
    let is_working_code = |entry: &Entry| {
        entry.light != Light::NotCompiling && entry.changed.is_some_and(Change::is_in_code)
    };
    if entries.iter().any(shows_a_failing_test) || !entries.iter().any(is_working_code) {
        return None;
    }
    let remark = "Code was written, and no check saw a test fail. That is right for refactoring.\n\
                  For new behaviour, write the test first, and check that it is red.";
    Some(remark.to_owned())
}

/// A test that calls for code which is not there yet fails by not compiling.
fn shows_a_failing_test(entry: &Entry) -> bool {
    let is_ahead = entry.light == Light::NotCompiling && entry.changed == Some(Change::Tests);
    entry.light == Light::Red || is_ahead
}

fn never_failed(entries: &[Entry], tests: &BTreeSet<String>) -> Option<String> {
    let paths = entries.iter().flat_map(|entry| &entry.failed);
    let failed = BTreeSet::from_iter(paths.flat_map(|path| path.split("::")));
    let mut names = BTreeSet::new();
    for entry in entries {
        // If a failure names no test, the new ones are taken for its cause.
        let is_their_failure = shows_a_failing_test(entry) && entry.failed.is_empty();
        // The tests of a first entry were there before anything was noted.
        if entry.changed.is_some() && !is_their_failure {
            names.extend(entry.new.iter().map(String::as_str));
        }
    }
    names.retain(|name| tests.contains(*name) && !failed.contains(name));
    if names.is_empty() {
        return None;
    }
    let mut list = String::new();
    for name in names.iter().take(MOST_NAMES) {
        list += &format!("  - {name}\n");
    }
    if names.len() > MOST_NAMES {
        list += &format!("  and {} more\n", names.len() - MOST_NAMES);
    }
    Some(format!(
        "Never seen to fail:\n{list}\
         Such a test may prove nothing. Break its rule on purpose, and check again."
    ))
}

fn long_from_green(entries: &[Entry]) -> Option<String> {
    let stretches = entries.split(|entry| !entry.light.is_failing());
    let longest = stretches.map(<[Entry]>::len).max()?;
    (longest >= LONG_WAY_FROM_GREEN).then(|| {
        format!(
            "Once, {longest} checks in a row were not green. When that happens, go back to the\n\
             last green, and take a smaller step."
        )
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::history::History;

    const GIVEN: &str = r#"{"light":"start","new":["late"]}"#;
    const AT_ONCE: &str = r#"{"light":"green","changed":"both","new":["late"]}"#;
    const AHEAD: &str = r#"{"light":"not_compiling","changed":"tests","new":["late"]}"#;
    const RED: &str = r#"{"light":"red","changed":"code","failed":["tests::late::case_2"]}"#;
    const OTHER_RED: &str = r#"{"light":"red","changed":"tests","failed":["tests::later"]}"#;
    const TYPO: &str = r#"{"light":"not_compiling","changed":"code"}"#;
    const GREEN: &str = r#"{"light":"green","changed":"code"}"#;
    const GONE: &str = r#"{"light":"green","changed":"tests","new":["\u001b[2Jgone"]}"#;

    #[rstest]
    #[case::test_first(&[AHEAD, GREEN], &[])]
    #[case::broken_on_purpose(&[AT_ONCE, RED, GREEN], &[])]
    #[case::given_tests(&[GIVEN, OTHER_RED, GREEN], &[])]
    #[case::not_in_the_copy(&[GONE], &[])]
    #[case::all_at_once(&[AT_ONCE], &["no check saw a test fail", "- late\n"])]
    #[case::a_typo_is_no_test(&[TYPO, GREEN], &["no check saw a test fail"])]
    #[case::another_test_failed(&[OTHER_RED, AT_ONCE], &["- late\n"])]
    #[case::five_from_green(&[RED; 5], &[])]
    #[case::six_from_green(&[RED; 6], &["6 checks in a row"])]
    #[case::two_at_most(&[TYPO, TYPO, TYPO, TYPO, TYPO, TYPO, AT_ONCE], &["no check", "Never"])]
    fn a_history_draws_its_remarks(#[case] lines: &[&str], #[case] expected: &[&str]) {
        let history = History::read(&lines.join("\n"));
        let remarks = on(&history.entries, &BTreeSet::from(["late".to_owned()]));
        assert_eq!(remarks.len(), expected.len(), "{remarks:?}");
        for (remark, words) in remarks.iter().zip(expected) {
            assert!(remark.contains(words), "{remark}");
        }
    }
}

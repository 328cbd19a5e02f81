//! What a learner is told, from a real build of a real working copy.

use rstest::rstest;

use super::first_red;
use crate::example::{Example, MANIFEST};
use crate::learner;

const WORK: &str = "docs/course/work/01-lines/src/lib.rs";
const RIGHT: &str = "marks >= 3";
const GOOD_TEST: &str = "#[test] fn mine() { assert!(!wins(2)); }";

fn started(code: &str, tests: &str) -> Example {
    let example = Example::new();
    learner::start(&example.project, &example.lesson()).unwrap();
    example.change(WORK, "todo!()", code);
    example.change(WORK, "// Your tests go here.", tests);
    example
}

fn assert_told(example: &Example, expected: &str) {
    let lesson = example.lesson();
    let folder = example.project.working_copy(&lesson);
    let red = first_red(&example.project, &lesson, &folder).unwrap();
    let report = red.map_or("solved".to_owned(), |red| red.to_string());
    assert!(report.contains(expected), "{report}");
}

#[rstest]
#[case::untouched("todo!()", "", "FAILED tests::three_win")]
#[case::a_syntax_error("marks >=", "", "does not compile:\n    error")]
#[case::an_early_exit("std::process::exit(0)", "", "ended the whole program")]
#[case::no_test(RIGHT, "", "every planted bug gets through")]
#[case::an_ignored_test(RIGHT, &format!("#[ignore] {GOOD_TEST}"), "No test of yours")]
#[case::an_empty_test(RIGHT, "#[test] fn mine() {}", "got through:\n  - two marks won")]
#[case::a_test_that_always_fails(RIGHT, "#[test] fn mine() { panic!() }", "fails on the right")]
#[case::a_good_test_of_bad_code("true", GOOD_TEST, "a bug in your own code")]
#[case::both_right(RIGHT, GOOD_TEST, "solved")]
fn a_learner_is_told_what_is_next(#[case] code: &str, #[case] tests: &str, #[case] told: &str) {
    assert_told(&started(code, tests), told);
}

#[rstest]
#[case::emptied("assert!(wins(3));", "", "Put this back")]
#[case::its_module_switched_off("#[cfg(test)]", "#[cfg(any())]", "did not run")]
fn a_given_test_cannot_be_dodged(#[case] find: &str, #[case] put: &str, #[case] told: &str) {
    let example = started(RIGHT, GOOD_TEST);
    example.change(WORK, find, put);
    assert_told(&example, told);
}

#[test]
fn an_endless_loop_is_stopped() {
    let example = started("loop {}", "");
    example.change(MANIFEST, "files =", "patience = 1\nfiles =");
    assert_told(&example, "a loop that never ends");
}

#[test]
fn neither_starting_again_nor_the_solution_touches_the_work() {
    let example = started("false", "");
    learner::start(&example.project, &example.lesson()).unwrap();
    learner::solution(&example.project, &example.lesson()).unwrap();
    assert_told(&example, "assertion failed: wins(3)");
}

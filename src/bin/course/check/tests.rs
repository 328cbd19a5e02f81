//! What a learner is told, from a real build of a real working copy.

use rstest::rstest;

use super::first_red;
use crate::example::{CODE, Example, MANIFEST};
use crate::learner;
use crate::start::Basis;

const WORK: &str = "docs/course/work/01-lines/src/lib.rs";
const RIGHT: &str = "marks >= 3";
const GOOD_TEST: &str = "#[test] fn mine() { assert!(!wins(2)); }";

fn started(code: &str, tests: &str) -> Example {
    let example = Example::new();
    learner::start(&example.project, 1, Basis::OwnWork, None).unwrap();
    example.change(WORK, "todo!()", code);
    example.change(WORK, "// Your tests go here.", tests);
    example
}

fn assert_told(example: &Example, expected: &str) {
    let lesson = example.lesson();
    let folder = example.project.working_copy(&lesson);
    let files = crate::copy::read(&folder).unwrap();
    let red = first_red(&example.project, &lesson, &files).unwrap();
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
#[case::a_good_test_of_bad_code("true", GOOD_TEST, "make them pass on your own code")]
#[case::code_that_fits_only_those_tests(
    "marks != 2",
    "#[test] fn mine() { assert!(!wins(2)); }",
    "FAILED tests::two_do_not\n    assertion failed: !wins(0)\n\n    #[test]"
)]
#[case::a_dropped_result("\"3\".parse::<u8>(); marks >= 3", "", "must be used")]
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

#[rstest]
#[case::that_passes("assert!(helper());", "solved")]
#[case::that_fails("assert!(!helper());", "FAILED tests::yours::of_my_helper")]
fn a_test_of_the_learners_own_helper_runs_on_their_code(#[case] body: &str, #[case] told: &str) {
    let tests = format!("{GOOD_TEST}\n#[test] fn of_my_helper() {{ {body} }}");
    let example = started(RIGHT, &tests);
    example.change(
        WORK,
        "pub fn wins",
        "fn helper() -> bool { true }\npub fn wins",
    );
    assert_told(&example, told);
}

#[test]
fn a_good_test_of_what_is_not_there_yet_is_called_good() {
    let example = started(RIGHT, GOOD_TEST);
    example.change(WORK, "fn wins", "fn later");
    assert_told(
        &example,
        "Step 2 of 2: \nWork in src/lib.rs\n\nYour tests are good. Now declare",
    );
}

#[test]
fn a_test_outside_the_steps_is_run_too() {
    let example = started(RIGHT, GOOD_TEST);
    example.change(
        WORK,
        "mod tests {",
        "mod tests {\n#[test] fn extra() { panic!() }",
    );
    assert_told(&example, "FAILED tests::extra");
}

#[test]
fn an_older_file_put_in_place_is_not_taken_for_the_one_that_passed() {
    let example = started(RIGHT, GOOD_TEST);
    assert_told(&example, "solved");
    example.change(WORK, RIGHT, "marks >= 4");
    let file = std::fs::File::options()
        .write(true)
        .open(example.project.root.join(WORK));
    file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_told(&example, "FAILED tests::three_win");
}

#[rstest]
#[case::a_visible_field("private = 'A'", "pub struct A { pub(crate) a: u8 }", "Mend it.")]
#[case::a_private_field("private = 'A'", "pub struct A { a: u8 }", "solved")]
#[case::a_banned_name("lacks = ['println']", "fn a() { println!() }", "Mend it.")]
#[case::only_in_a_comment("lacks = ['println']", "// println!()", "solved")]
#[case::never_called(
    "needed = { function = 'a', body = 'panic!()', step = 1 }",
    "fn a() {}",
    "Mend it."
)]
#[case::called(
    "needed = { function = 'wins', body = 'false', step = 1 }",
    "",
    "solved"
)]
fn a_lessons_point_is_demanded(#[case] demand: &str, #[case] code: &str, #[case] told: &str) {
    let example = started(RIGHT, GOOD_TEST);
    let demand = format!("demand = [{{ says = 'Mend it.', file = 'src/lib.rs', {demand} }}]");
    example.change(MANIFEST, "files =", &format!("{demand}\nfiles ="));
    example.change(WORK, "pub fn wins", &format!("{code}\npub fn wins"));
    assert_told(&example, told);
}

#[rstest]
#[case::printing("pub fn a() { println!() }", "names `println`")]
#[case::an_adapter("pub fn a() { crate::adapters::b() }", "names `adapters`")]
#[case::bringing_std_back("extern crate std;", "names `std`")]
#[case::std_in_a_test("#[cfg(test)] mod tests { use std::fs; }", "solved")]
#[case::building_only_in_tests("#[cfg(test)] fn b() {} fn a() { b() }", "must build without")]
#[case::nothing_wrong("pub fn a() {}", "solved")]
fn the_core_keeps_the_dependency_rule(#[case] entity: &str, #[case] told: &str) {
    let example = started(RIGHT, GOOD_TEST);
    let rings = "mod entities;\nmod adapters { pub fn b() {} }\npub fn wins";
    example.change(WORK, "pub fn wins", rings);
    let folder = example.project.root.join(WORK).with_file_name("entities");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("mod.rs"), entity).unwrap();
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
    learner::start(&example.project, 1, Basis::OwnWork, None).unwrap();
    learner::solution(&example.project, 1, None).unwrap();
    assert_told(&example, "assertion failed: wins(3)");
}

#[rstest]
#[case::alone(
    "",
    "count for nothing. Compare values, and not their text.\n  - of_the_text"
)]
#[case::beside_a_good_one(GOOD_TEST, "solved")]
fn a_test_of_debug_text_counts_for_nothing(#[case] other: &str, #[case] told: &str) {
    let test = r#"#[test] fn of_the_text() { assert_eq!(format!("{:?}", Line), "Line"); }"#;
    let example = started(RIGHT, &format!("{test}\n{other}"));
    for file in [CODE, WORK] {
        example.change(file, "pub fn", "#[derive(Debug)]\npub struct Line;\npub fn");
    }
    example.change(MANIFEST, "files =", "disguise = true\nfiles =");
    assert_told(&example, told);
}

#[rstest]
#[case(r#"include_str!("lib.rs")"#)]
#[case(r#"std::fs::read_to_string("src/lib.rs").unwrap()"#)]
fn a_test_that_reads_a_file_is_refused(#[case] source: &str) {
    let test = format!(r#"#[test] fn search() {{ assert!({source}.contains(">= 3")); }}"#);
    let example = started(RIGHT, &format!("{test}\n{GOOD_TEST}"));
    example.change(MANIFEST, "files =", "disguise = true\nfiles =");
    assert_told(&example, "reads a file");
}

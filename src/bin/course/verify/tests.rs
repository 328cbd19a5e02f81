//! A check that has never failed proves nothing, so each of `verify`'s is shown a planted fault.

use rstest::rstest;

use crate::example::{CODE, Example, MANIFEST, PAGE};
use crate::project::WORK;

fn verify(example: &Example, bless: bool) -> Result<(), String> {
    super::lesson(&example.project, &example.lesson(), bless).map_err(|it| format!("{it:#}"))
}

#[rstest]
#[case::nothing_cut(MANIFEST, "write = ['wins']", "", "step 1 passes untouched")]
#[case::a_bad_stub(MANIFEST, "write =", "stub = '7'\nwrite =", "red for the wrong reason")]
#[case::a_lost_test(CODE, "three_win", "three_are_a_line", "red for the wrong reason")]
#[case::a_lost_item(CODE, "fn wins", "fn has_won", "cannot find function `wins`")]
#[case::a_bad_draft(
    MANIFEST,
    "write =",
    "draft = 'false'\nwrite =",
    "step 2 is red for the wrong"
)]
#[case::a_wrong_model(CODE, "!wins(2)", "wins(2)", "the solution is not green")]
#[case::a_weak_model(CODE, "!wins(2)", "!wins(1)", "got through:\n  - two marks won")]
#[case::a_bug_with_no_place(CODE, ">= 3", "> 2", "matches 0 times")]
#[case::a_bug_that_is_no_code(MANIFEST, ">= 2", ">= true", "does not compile")]
#[case::a_listing_from_nowhere(PAGE, "<!-- source: src/lib.rs#wins -->", "", "no comment to name")]
#[case::a_failure_not_shown(PAGE, "<!-- failure: 2 -->", "", "the failure of step 2")]
fn even_blessing_does_not_pass_a_broken_lesson(
    #[case] file: &str,
    #[case] find: &str,
    #[case] put: &str,
    #[case] complaint: &str,
) {
    let example = Example::new();
    example.change(file, find, put);
    let error = verify(&example, true).unwrap_err();
    assert!(error.contains(complaint), "{error}");
}

#[rstest]
#[case::a_listing("marks >= 3", "<!-- source: src/lib.rs#wins -->")]
#[case::a_failure("not yet implemented", "<!-- failure: 1 -->")]
fn a_page_that_has_drifted_fails_until_it_is_blessed(#[case] shown: &str, #[case] place: &str) {
    let example = Example::new();
    verify(&example, true).unwrap();
    example.change(PAGE, shown, "something else");
    assert!(verify(&example, false).unwrap_err().contains(place));
    verify(&example, true).unwrap();
    assert_eq!(verify(&example, false), Ok(()));
    assert!(!example.project.root.join(WORK).exists());
}

#[rstest]
fn a_page_that_is_no_lesson_may_quote_the_source_too(
    #[values("README.md", "docs/course/rust.md")] name: &str,
) {
    let example = Example::new();
    let verify = |bless| super::course(&example.project, None, bless).unwrap();
    assert!(verify(true));
    let page = "<!-- source: src/lib.rs#wins -->\n```rust\nfn wins() {}\n```\n";
    std::fs::write(example.project.root.join(name), page).unwrap();
    assert!(!verify(false));
}

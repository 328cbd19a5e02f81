//! Two small lessons that build one library, cut at each point of their history.

use rstest::rstest;

use super::commits::{self, Colour};
use super::rewind;
use super::unused::drop_imports;
use crate::example::Example;
use crate::files::{self, Files};
use crate::lesson::Lesson;
use crate::project::SMALL_GAME;

const LIBRARY: &str = "\
const LINE: u8 = 3;

pub fn wins(marks: u8) -> bool {
    marks >= LINE
}

pub fn is_full(marks: u8) -> bool {
    marks == 9
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_win() {}

    #[test]
    fn two_do_not() {}

    #[test]
    fn four_win() {}

    #[test]
    fn nine_fill_the_board() {}
}
";

const LINES: &str = "
small_game = 'builds'

[[step]]
title = 'Three win'
green = 'Say yes'
hint = 'Yes.'
file = 'src/lib.rs'
test = 'three_win'
adds = ['src/lib.rs']
write = ['wins']
draft = 'true'

[[step]]
title = 'Two do not'
green = 'Count'
hint = 'Count.'
file = 'src/lib.rs'
test = 'two_do_not'
write = ['wins']
draft = 'marks >= 3'
refactor = { title = 'Name it', file = 'src/lib.rs', write = ['wins'], declares = ['src/lib.rs#LINE'] }

[[step]]
green = 'Four win already'
hint = 'Run it.'
file = 'src/lib.rs'
test = 'four_win'
";

const FULL_BOARD: &str = "
small_game = 'builds'

[[step]]
hint = 'Nine.'
file = 'src/lib.rs'
test = 'nine_fill_the_board'
adds = ['src/lib.rs#is_full']
write = ['is_full']
stub = 'false'
before_red = [{ file = 'src/lib.rs', find = 'pub fn wins', put = 'fn wins' }]
";

fn lesson(number: usize) -> (Example, Lesson) {
    let example = Example::new();
    let root = &example.project.root;
    let game = [("Cargo.toml", ""), ("src/lib.rs", LIBRARY)];
    files::mirror(&files_of(&game), &root.join(SMALL_GAME)).unwrap();
    let manifests = [("01-lines.toml", LINES), ("02-full.toml", FULL_BOARD)];
    files::mirror(&files_of(&manifests), &root.join("docs/course/manifests")).unwrap();
    let lesson = example.project.lesson(number).unwrap();
    (example, lesson)
}

fn files_of(files: &[(&str, &str)]) -> Files {
    let owned = files.iter().map(|&(name, text)| (name.into(), text.into()));
    owned.collect()
}

#[rstest]
#[case::a_stub(1, 0, 1, "todo!()", "two_do_not")]
#[case::a_draft(1, 1, 1, "    true\n", "two_do_not")]
#[case::the_next_test_on_that_draft(1, 1, 2, "two_do_not", "marks >=")]
#[case::before_a_refactoring(1, 2, 2, "marks >= 3", "LINE")]
#[case::after_it(1, 3, 3, "marks >= LINE", "four_win")]
#[case::without_the_later_lesson(1, 4, 4, "\nfn wins", "is_full")]
#[case::with_the_earlier_lesson(2, 0, 1, "    false\n", "todo!()")]
fn a_point_has_what_came_before_it_and_nothing_later(
    #[case] number: usize,
    #[case] done: usize,
    #[case] begun: usize,
    #[case] present: &str,
    #[case] absent: &str,
) {
    let (_example, lesson) = lesson(number);
    let code = &rewind::to(&lesson, done, begun).unwrap()["src/lib.rs"];
    assert!(code.contains(present) && !code.contains(absent), "{code}");
}

#[test]
fn the_history_begins_with_nothing_and_ends_with_the_source() {
    let (_example, first) = lesson(1);
    assert_eq!(rewind::to(&first, 0, 0).unwrap(), Files::new());
    let (_example, last) = lesson(2);
    assert_eq!(rewind::to(&last, 1, 1).unwrap()["src/lib.rs"], LIBRARY);
}

#[test]
fn a_step_is_red_and_then_green_unless_its_test_passes_at_once() {
    let (_example, lesson) = lesson(1);
    let commits = commits::of(&lesson).unwrap();
    let log = commits.iter().map(|it| (it.colour, it.subject.as_str()));
    let expected = [
        (Colour::Red, "Three win"),
        (Colour::Green, "Say yes"),
        (Colour::Red, "Two do not"),
        (Colour::Green, "Count"),
        (Colour::Refactor, "Name it"),
        (Colour::Green, "Four win already"),
    ];
    assert_eq!(Vec::from_iter(log), expected);
    assert!(commits.windows(2).all(|pair| pair[0].code != pair[1].code));
}

#[rstest]
#[case::not_used_yet("a.rs", "use a::Game;\n", "")]
#[case::named_only_in_a_comment("a.rs", "use a::Game;\n\n// Game\n", "// Game\n")]
#[case::one_of_a_list(
    "a.rs",
    "use a::{Game, Mark};\nfn f(_: Mark) {}\n",
    "use a::Mark;\nfn f(_: Mark) {}\n"
)]
#[case::a_trait_that_is_never_named("a.rs", "use a::Write;\n", "use a::Write;\n")]
#[case::passed_on("a/mod.rs", "pub use a::Game;\n", "pub use a::Game;\n")]
fn an_import_comes_with_its_first_use(
    #[case] file: &str,
    #[case] before: &str,
    #[case] after: &str,
) {
    let finished = "use a::{Game, Mark, Write};\nfn f(_: Mark, _: Game) {}\n";
    let mut files = files_of(&[(file, before)]);
    drop_imports(&mut files, &files_of(&[(file, finished)])).unwrap();
    assert_eq!(files[file], after);
}

//! `history`, and the quick ways of `watch` and `hint` in a lesson in design.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{RUNNER, School, WORK};

const HISTORY: &str = "docs/course/work/01-lines/.course-history";
const DESIGN: &str = "patience = 600
design = { package = 'fines', attempt = [{}] }
step = [
    { title = 'Core', hint = 'Drop std.', file = 'src/lib.rs', stage = 'no_std' },
    { title = 'Run', hint = 'Print.', file = 'src/main.rs', stage = { examples = ['day.txt'] } },
]";
const OWN_LIBRARY: &str = "docs/course/work/02-fines/src/lib.rs";

fn school_of_design() -> School {
    let school = School::new();
    // Cargo reads it, to see whether a package below belongs to a workspace.
    school.write("Cargo.toml", "package = { name = 'school' }");
    school.write("docs/course/manifests/02-fines.toml", DESIGN);
    school.write("docs/course/files/02-fines/src/main.rs", "fn main() {}");
    school.course("start 2");
    school
}

fn library(fine: u8) -> String {
    format!("pub const FINE: u8 = {fine};\n#[test]\nfn late() {{ assert_eq!(FINE, 10) }}\n")
}

fn assert_says(school: &School, line: &str, words: &str) {
    let (_, text) = school.course(line);
    assert!(text.contains(words), "{text}");
}

#[test]
fn each_check_is_a_light_and_a_damaged_history_changes_no_verdict() {
    let school = School::new();
    school.course("start 1");
    school.course("check");
    let damaged = fs::read_to_string(school.path(HISTORY)).unwrap() + "\x1b[2J{";
    school.write(HISTORY, &damaged);
    school.change(&format!("{WORK}/src/lib.rs"), "todo!()", "marks > 2");
    assert_eq!(school.course("check").0, 0);
    assert_says(&school, "history", "light  R G\ntests  . .\ncode   . *\n");
    assert_says(&school, "history", "Line 3 of .course-history cannot");
    assert!(!school.course("history").1.contains('\x1b'));

    fs::remove_file(school.path(HISTORY)).unwrap();
    fs::create_dir(school.path(HISTORY)).unwrap();
    assert_says(&school, "list", "solved");
    assert_eq!(school.course("check").0, 0);
}

#[test]
fn a_history_goes_with_a_hand_in_and_a_teacher_adds_nothing_to_it() {
    let school = School::new();
    school.hand_in("ann/mine", "marks > 2");
    school.course("check --path ann/mine");
    school.course("grade ann");
    assert_says(&school, "history --path ann/mine", "No check");
    school.course_in("ann/mine", "check");
    assert_says(
        &school,
        "history --path ann/mine",
        "no check saw a test fail",
    );

    school.commit();
    let mut git = Command::new("git");
    let tracked = git.arg("ls-files").current_dir(school.path("ann/mine"));
    let tracked = String::from_utf8(tracked.output().unwrap().stdout).unwrap();
    assert!(tracked.contains(".course-history"), "{tracked}");
}

#[test]
fn a_copy_from_before_histories_gets_one() {
    let school = School::new();
    school.course("start 1");
    fs::remove_file(school.path(HISTORY)).unwrap();
    school.course("check");
    assert_says(&school, "history 1", "light  R\ntests  ?\n");
}

#[test]
fn the_light_is_red_while_a_test_that_stays_red_is() {
    let school = School::new();
    let manifest = "patience = 600\nfiles = ['src/lib.rs']
        [[step]]
        hint = 'Test.'
        file = 'src/lib.rs'
        stays_red = true
        model_text = '#[test] fn five_win() { assert!(crate::wins(5)) }'
        bug = [{ says = 'no line won', file = 'src/lib.rs', find = '>= 3', put = '> 9' }]
        [[step]]
        hint = 'Count.'
        file = 'src/lib.rs'
        test = 'three_win'
        write = ['wins']";
    school.write("docs/course/manifests/01-lines.toml", manifest);
    let code = format!("{WORK}/src/lib.rs");
    school.course("start 1");
    let test = "#[test] fn mine() { assert!(crate::wins(4)) }";
    school.change(&code, "// Your tests go here.", test);
    school.course("check");
    assert_says(&school, "history", "light  R\n");
    school.change(&code, "todo!()", "marks > 2");
    school.course("check");
    assert_says(&school, "history", "light  R G\n");
}

#[test]
fn once_the_tests_are_good_the_nudge_points_at_the_code() {
    let school = School::new();
    let manifest = "patience = 600\nfiles = ['src/lib.rs']
        [[step]]
        nudge = 'What else could you test?'
        hint = 'Count.'
        file = 'src/lib.rs'
        write = ['wins']
        model_text = '#[test] fn five_win() { assert!(crate::wins(5)) }'
        bug = [{ says = 'no line won', file = 'src/lib.rs', find = '>= 3', put = '> 9' }]";
    school.write("docs/course/manifests/01-lines.toml", manifest);
    school.course("start 1");
    let test = "#[test] fn mine() { assert!(crate::wins(4)) }";
    school.change(
        &format!("{WORK}/src/lib.rs"),
        "// Your tests go here.",
        test,
    );
    school.course("check");
    assert_says(&school, "hint", "Your tests are good");
}

#[test]
fn the_nudge_comes_first_and_the_hint_when_asked_again() {
    let school = School::new();
    let manifest = "docs/course/manifests/01-lines.toml";
    school.change(manifest, "hint =", "nudge = 'How many?', hint =");
    school.course("start 1");
    let first = school.course("hint").1;
    assert!(first.contains("How many?") && !first.contains("Count."));
    assert!(!school.path("target/course/scratch").exists());
    school.course("check");
    assert_says(&school, "hint", "Count.");
}

#[test]
fn a_hint_in_design_builds_nothing_and_follows_the_last_check() {
    let school = school_of_design();
    assert_says(&school, "hint", "Drop std.");
    assert!(!school.path("target/course/scratch").exists());

    school.write(OWN_LIBRARY, "#![no_std]");
    school.write(
        "docs/course/work/02-fines/src/main.rs",
        "fn main() { lend() }",
    );
    school.course("check");
    fs::remove_dir_all(school.path("target/course/scratch")).unwrap();
    assert_says(&school, "hint", "cannot find function `lend`");
    assert!(!school.path("target/course/scratch").exists());
}

#[test]
fn watch_starts_no_slow_stage_while_the_learners_tests_are_red() {
    let school = school_of_design();
    school.write(OWN_LIBRARY, &library(0));
    let mut watch = school
        .command(RUNNER, "")
        .arg("watch")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut until_it_waits = || {
        let lines = lines.by_ref().map(Result::unwrap);
        String::from_iter(lines.take_while(|line| !line.starts_with("Waiting for you")))
    };
    let red = until_it_waits();
    school.write("saved.rs", &library(10));
    fs::rename(school.path("saved.rs"), school.path(OWN_LIBRARY)).unwrap();
    let green = until_it_waits();
    watch.kill().unwrap();
    watch.wait().unwrap();

    assert!(
        red.contains("FAILED late") && !red.contains("Step 1"),
        "{red}"
    );
    assert!(
        green.contains("green.") && green.contains("Step 1"),
        "{green}"
    );
    assert_says(&school, "history", "light  R G\ntests  * .\ncode   * *\n");
    assert!(!school.course("history").1.contains("Never seen"));
}

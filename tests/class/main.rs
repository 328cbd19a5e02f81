//! The runner as a teacher meets it: the real program, on a course of one small lesson.
#![cfg(test)]

#[cfg(unix)]
mod classroom;
#[cfg(unix)]
mod languages;
mod rhythm;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const RUNNER: &str = env!("CARGO_BIN_EXE_course");
const CODE: &str = "pub fn wins(marks: u8) -> bool {\n    marks >= 3\n}\n
#[cfg(test)]\nmod tests {\n    #[test]\n    fn three_win() {\n        assert!(super::wins(3));\n    }\n}\n";
const LESSON: &str = "files = ['src/lib.rs']\npatience = 600
step = [{ hint = 'Count.', file = 'src/lib.rs', test = 'three_win', write = ['wins'] }]";
const WORK: &str = "docs/course/work/01-lines";

struct School(TempDir);

impl School {
    fn new() -> Self {
        let school = Self(tempfile::tempdir().unwrap());
        school.write("Cargo.toml", "");
        school.write("Cargo.lock", "version = 4\n");
        school.write("src/lib.rs", CODE);
        school.write("docs/course/manifests/01-lines.toml", LESSON);
        school
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    fn change(&self, file: &str, find: &str, put: &str) {
        let text = fs::read_to_string(self.path(file)).unwrap();
        self.write(file, &text.replace(find, put));
    }

    /// A command that starts in this folder, and takes the school for the project.
    fn command(&self, program: &str, folder: &str) -> Command {
        let mut command = Command::new(program);
        command.env("CARGO_MANIFEST_DIR", self.0.path());
        command.current_dir(self.path(folder));
        command
    }

    fn course_in(&self, folder: &str, line: &str) -> (i32, String) {
        run(self.command(RUNNER, folder).args(line.split(' ')))
    }

    fn course(&self, line: &str) -> (i32, String) {
        self.course_in("", line)
    }

    fn hand_in(&self, folder: &str, body: &str) {
        self.course("start 1");
        self.change(&format!("{WORK}/src/lib.rs"), "todo!()", body);
        fs::create_dir_all(self.path(folder).parent().unwrap()).unwrap();
        fs::rename(self.path(WORK), self.path(folder)).unwrap();
    }

    /// Gives the school a `cargo course` of its own, which passes everything to the real runner.
    fn commit_with_a_runner(&self) {
        let alias = "alias.course = 'run --manifest-path runner/Cargo.toml --'";
        let manifest = "package = { name = 'runner', edition = '2024' }\n[workspace]";
        let main = format!(
            "fn main() {{
                std::process::Command::new({RUNNER:?})
                    .args(std::env::args().skip(1))
                    .env(\"CARGO_MANIFEST_DIR\", std::env::current_dir().unwrap())
                    .status()
                    .unwrap();
            }}"
        );
        self.write(".cargo/config.toml", alias);
        self.write("runner/Cargo.toml", manifest);
        self.write("runner/src/main.rs", &main);
        self.commit();
    }

    fn commit(&self) {
        for line in [
            "init",
            "add .",
            "-c user.name=T -c user.email=t@example.org commit -m One",
        ] {
            let mut git = Command::new("git");
            let output = git.args(line.split(' ')).current_dir(&self.0).output();
            assert!(output.unwrap().status.success());
        }
    }
}

/// The exit status, and all that was printed.
fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat());
    (output.status.code().unwrap(), text.unwrap())
}

#[test]
fn a_broken_hand_in_does_not_stop_the_rest() {
    let school = School::new();
    school.hand_in("bob/a", "false");
    school.hand_in("cy/01-lines", "(");
    school.write("cy/01-lines/Cargo.toml", "[");
    school.write("di/notes.txt", "");
    school.hand_in("=ann/term/any name", "marks > 2");
    assert_eq!(
        school
            .course("grade bob cy di nobody =ann --csv marks.csv")
            .0,
        0
    );
    let sheet = fs::read_to_string(school.path("marks.csv")).unwrap();
    let starts = sheet
        .lines()
        .map(|row| Vec::from_iter(row.split(',').take(3)).join(","));
    assert_eq!(
        Vec::from_iter(starts),
        [
            "student,lesson,solved",
            "bob,1,no",
            "cy,1,no",
            "di,,no",
            "nobody,,no",
            "'=ann,1,yes"
        ]
    );
}

#[test]
fn the_marks_replace_an_earlier_sheet_and_no_other_file() {
    let school = School::new();
    school.write("ann.zip", "her work");

    let (status, said) = school.course("grade --csv ann.zip bob");

    assert!(status != 0 && said.contains("left as it is"), "{said}");
    assert_eq!(fs::read(school.path("ann.zip")).unwrap(), b"her work");
    for _ in 0..2 {
        assert_eq!(school.course("grade bob --csv marks.csv").0, 0);
    }
}

#[test]
fn a_copy_that_takes_too_long_is_stopped() {
    let school = School::new();
    school.hand_in("slow", "loop { std::thread::park() }");
    school.hand_in("quick", "marks > 2");
    let (status, text) = school.course("check --path slow --limit 3");
    assert!(
        status == 1 && text.contains("stopped after 3 seconds"),
        "{text}"
    );
    assert_eq!(school.course("check --path quick").0, 0);
    assert!(!Path::exists(&school.path("quick/target")));
}

#[test]
fn the_copy_that_we_are_in_is_checked_whatever_it_is_called() {
    let school = School::new();
    school.hand_in("renamed", "marks > 2");
    school.course("start 1");
    assert_eq!(school.course_in("renamed/src", "check").0, 0);
    assert_eq!(school.course("check").0, 1);
    assert_eq!(school.course("check --path src").0, 2);
}

#[test]
fn only_the_work_that_passed_is_listed_as_solved() {
    let school = School::new();
    let is_listed = || school.course("list").1.contains("solved");
    school.hand_in("mine", "marks > 2");
    fs::rename(school.path("mine"), school.path(WORK)).unwrap();
    school.write(&format!("{WORK}/.solved"), "");
    assert!(!is_listed());
    school.course("check");
    assert!(is_listed());
    school.change(&format!("{WORK}/src/lib.rs"), "> 2", "> 3");
    assert!(!is_listed());
}

#[test]
fn after_an_update_a_copy_is_checked_against_its_own_version() {
    let school = School::new();
    school.commit_with_a_runner();
    school.hand_in("ann/mine", "marks == 3");
    school.change("src/lib.rs", "wins(3)", "wins(4)");
    school.change("docs/course/manifests/01-lines.toml", "Count.", "Guess.");
    let (status, text) = school.course("check --path ann/mine");
    assert!(status == 0 && text.contains("as it was"), "{text}");
    assert!(school.course("grade ann").1.contains("ann,1,yes"));

    school.change("ann/mine/src/lib.rs", "== 3", "== 4");
    assert!(school.course_in("ann/mine", "hint").1.contains("Count."));
}

#[test]
fn a_copy_of_a_lesson_that_was_never_committed_is_handed_on_only_once() {
    let school = School::new();
    school.commit_with_a_runner();
    school.change("src/lib.rs", "wins(3)", "wins(4)");
    school.hand_in("mine", "marks > 2");
    school.change("src/lib.rs", "wins(4)", "wins(5)");
    let (status, text) = school.course("check --path mine");
    assert!(status == 2 && text.contains("does\nnot have"), "{text}");
}

#[test]
fn a_folder_that_is_no_copy_is_called_so() {
    let school = School::new();
    for line in ["check --path docs", "check 1 --path docs", "check --path ."] {
        let (status, text) = school.course(line);
        assert!(status == 2 && text.contains("not a working copy"), "{text}");
    }
}

#[test]
fn without_that_version_the_learner_is_told_how_to_go_on() {
    let school = School::new();
    school.hand_in("mine", "marks == 3");
    school.change("src/lib.rs", "wins(3)", "wins(4)");
    let (status, text) = school.course("check --path mine");
    assert!(
        status == 2 && text.contains("cargo course start 1"),
        "{text}"
    );
}

//! The lights that a copy's checks have shown, in order. They are advice: no verdict reads them.

mod drawing;
mod entry;
mod halves;
mod remarks;

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use drawing::Ink;
pub use entry::Light;
use entry::{Change, Entry};
use halves::Halves;

use crate::check::OwnTests;
use crate::copy::{self, Place};
use crate::files::{self, Files};
use crate::lesson::Lesson;
use crate::project::Project;
use crate::verdict::Verdict;

/// With its dot, it is no part of the work that is checked, fingerprinted or carried on.
const FILE: &str = ".course-history";

#[derive(Default)]
struct History {
    entries: Vec<Entry>,
    /// The numbers of the lines that are no entry.
    unreadable: Vec<usize>,
    has_an_open_line: bool,
}

impl History {
    fn of(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        ensure!(path.is_file(), "{} is not a file", path.display());
        Ok(Self::read(&files::read_start(&path)?))
    }

    fn read(text: &str) -> Self {
        let mut history = Self {
            has_an_open_line: !text.is_empty() && !text.ends_with('\n'),
            ..Self::default()
        };
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (number, line) in (1..).zip(lines) {
            match serde_json::from_str(line) {
                Ok(entry) => history.entries.push(entry),
                Err(_) if line.trim().is_empty() => {}
                Err(_) => history.unreadable.push(number),
            }
        }
        history
    }

    /// Adds an entry, unless it would only repeat the last.
    fn add(&mut self, mut entry: Entry) {
        if let Some(last) = self.entries.last() {
            let change = Change::between(last, &entry);
            if change == Change::Nothing && entry.light == last.light {
                return;
            }
            entry.changed = Some(change);
        }
        let is_known = |test: &String| self.entries.iter().any(|it| it.new.contains(test));
        entry.new.retain(|test| !is_known(test));
        self.entries.push(entry);
    }

    /// A check of given steps that finds one done goes straight on to the next. That is two
    /// lights: green for the step that was in hand, and then the next one's.
    fn add_step(&mut self, entry: Entry) {
        let compiled = |it: &&Entry| it.light != Light::NotCompiling;
        let before = self.entries.iter().rfind(compiled).map(|it| it.steps);
        if before.is_some_and(|before| before < entry.steps) {
            self.add(Entry {
                light: Light::Green,
                ..entry.clone()
            });
            if entry.light == Light::NoTests {
                return;
            }
        }
        self.add(entry);
    }
}

/// Notes what a new copy starts with, so that its first check can tell what has changed.
pub fn note_start(folder: &Path, lesson: &Lesson, work: &Files) {
    let mut entry = Entry::of(Light::Start, work);
    if lesson.design.is_some() {
        entry.new = unproved_tests(lesson, work);
    }
    extend(folder, |history| history.add(entry));
}

/// Notes a check in a lesson of given steps.
pub fn note_steps(folder: &Path, work: &Files, verdict: &Verdict) {
    let Some(light) = verdict.light else {
        return;
    };
    let entry = Entry {
        steps: verdict.steps_done,
        ..Entry::of(light, work)
    };
    if verdict.is_still_red {
        // A step that is done gives no green light while the test that drives it is red.
        extend(folder, |history| history.add(entry));
    } else {
        extend(folder, |history| history.add_step(entry));
    }
}

/// Notes a run of the learner's own tests, in a lesson in design.
pub fn note_own_tests(folder: &Path, lesson: &Lesson, work: &Files, run: &OwnTests) {
    let entry = Entry {
        new: unproved_tests(lesson, work),
        failed: run.failed.clone(),
        ..Entry::of(run.light(), work)
    };
    extend(folder, |history| history.add(entry));
}

/// The names of all tests but those that planted bugs show to be able to fail.
fn unproved_tests(lesson: &Lesson, work: &Files) -> Vec<String> {
    let mut work = work.clone();
    for step in lesson.steps.iter().filter(|step| step.is_for_tests()) {
        work.remove(&step.file);
    }
    Halves::of(&work).test_names.into_iter().collect()
}

/// A check does not fail for want of its history.
fn extend(folder: &Path, change: impl FnOnce(&mut History)) {
    if let Err(error) = try_to_extend(folder, change) {
        note!("This check is not in your history: {error:#}");
    }
}

/// What is in the file already stays as it is, whether or not it could be read.
fn try_to_extend(folder: &Path, change: impl FnOnce(&mut History)) -> Result<()> {
    let mut history = History::of(folder)?;
    let known = history.entries.len();
    change(&mut history);
    let mut lines = String::new();
    for entry in &history.entries[known..] {
        lines += &(serde_json::to_string(entry)? + "\n");
    }
    if lines.is_empty() {
        return Ok(());
    }
    if history.has_an_open_line {
        lines.insert(0, '\n');
    }
    let path = folder.join(FILE);
    let file = OpenOptions::new().create(true).append(true).open(&path);
    let written = file.and_then(|mut file| file.write_all(lines.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn show(project: &Project, place: &Place) -> Result<()> {
    let lesson = place.lesson(project)?;
    let work = copy::read(&place.folder)?;
    let history = History::of(&place.folder)?;
    say!("Lesson {}. {}\n", lesson.number, lesson.title);
    say!("{}", drawing::of(&history.entries, Ink::for_stdout()));
    for remark in remarks::on(&history.entries, &Halves::of(&work).test_names) {
        say!("\n{remark}");
    }
    if let Some(first) = history.unreadable.first() {
        let count = history.unreadable.len();
        note!(
            "\nLine {first} of {FILE} cannot be read. Mend it or delete it. Lines left out: {count}."
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Made up, so that it has every light and every field. It must always be read.
    const SAMPLE: &str = include_str!("sample.jsonl");

    fn rows(history: &History) -> Vec<String> {
        let drawing = drawing::of(&history.entries, Ink::Plain);
        drawing.lines().take(3).map(String::from).collect()
    }

    #[rstest]
    #[case::as_written(SAMPLE.to_owned(), 0)]
    #[case::with_carriage_returns(SAMPLE.replace('\n', "\r\n\r\n"), 0)]
    #[case::with_only_those(SAMPLE.replace('\n', "\r"), 0)]
    #[case::merged(format!("<<<<<<< HEAD\n{SAMPLE}=======\n>>>>>>> other\n"), 3)]
    #[case::cut_short(format!("{SAMPLE}{{\"light\":\"re"), 1)]
    #[case::with_a_later_field(SAMPLE.replace('}', ",\"mood\":1}"), 0)]
    fn the_sample_is_read(#[case] text: String, #[case] unreadable: usize) {
        let history = History::read(&text);
        let expected = [
            "light  - ! R G G G",
            "tests  . * . . * .",
            "code   . . * * * *",
        ];
        assert_eq!(rows(&history), expected);
        assert_eq!(history.unreadable.len(), unreadable);
    }

    #[test]
    fn what_a_release_wrote_is_read() {
        let history = History::read(include_str!("released.jsonl"));
        let expected = ["light  ! R G", "tests  * * *", "code   . . *"];
        assert_eq!(rows(&history), expected);
        assert!(history.unreadable.is_empty());
    }

    #[test]
    fn a_step_that_is_done_is_green_before_the_next_is_red() {
        let mut history = History::default();
        for (code, light, steps) in [
            ("a", Light::Red, 0),
            ("a", Light::Red, 0),
            ("b", Light::Red, 1),
            ("c", Light::NotCompiling, 0),
            ("d", Light::Red, 1),
            ("e", Light::NoTests, 2),
        ] {
            let work = Files::from([("src/lib.rs".into(), code.into())]);
            history.add_step(Entry {
                steps,
                ..Entry::of(light, &work)
            });
        }
        let expected = [
            "light  R G R ! R G",
            "tests  ? . . . . .",
            "code   ? * . * * *",
        ];
        assert_eq!(rows(&history), expected);
    }
}

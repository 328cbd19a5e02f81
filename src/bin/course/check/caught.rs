//! Remembers which tests have caught each bug. While those tests are unchanged they would catch it
//! again, so a test that is added beside them does not cost a build for every earlier bug.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use syn::spanned::Spanned;

use crate::cut::items::find;
use crate::cut::yours::MODULE;
use crate::files::{self, Files};
use crate::lesson::{Bug, Step};
use crate::project::Project;

pub struct Caught<'a> {
    project: &'a Project,
    step: &'a Step,
    /// A fingerprint of each item of `mod yours`, and of the rest of each file.
    parts: BTreeSet<String>,
}

impl<'a> Caught<'a> {
    /// `trial` is the right code, with the learner's tests in it.
    pub fn by(project: &'a Project, step: &'a Step, trial: &Files) -> Self {
        let mut parts = BTreeSet::new();
        for (file, text) in trial {
            for part in split_at_tests(text).unwrap_or(vec![text.clone()]) {
                parts.insert(files::fingerprint(&Files::from([(file.clone(), part)])));
            }
        }
        Self {
            project,
            step,
            parts,
        }
    }

    pub fn includes(&self, bug: &Bug) -> Result<bool> {
        let catches = fs::read_to_string(self.record(bug)?).unwrap_or_default();
        let is_still_there = |line: &str| line.split(' ').all(|part| self.parts.contains(part));
        Ok(catches.lines().any(is_still_there))
    }

    pub fn add(&self, bug: &Bug) -> Result<()> {
        let record = self.record(bug)?;
        let catches = fs::read_to_string(&record).unwrap_or_default();
        let line = Vec::from_iter(self.parts.iter().map(String::as_str)).join(" ");
        Ok(fs::write(record, format!("{catches}{line}\n"))?)
    }

    /// A file with a line for each time that the bug was caught, which lists the parts of that trial.
    fn record(&self, bug: &Bug) -> Result<PathBuf> {
        self.project.finding(&Files::new(), &(&self.step.file, bug))
    }
}

/// The items of a file's `mod yours`, and the rest of the file. `None` if it has no such module.
fn split_at_tests(text: &str) -> Option<Vec<String>> {
    if !text.contains(MODULE) {
        return None;
    }
    let module = find(text, MODULE).ok()?;
    let braces = module.braces?;
    let inside = &text[braces.start + 1..braces.end - 1];
    let items = syn::parse_file(inside).ok()?.items;
    let mut parts = vec![[&text[..braces.start], &text[braces.end..]].concat()];
    for item in items {
        parts.push(inside[item.span().byte_range()].to_owned());
    }
    Some(parts)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::example::Example;

    #[rstest]
    #[case::a_test_added("fn code() {} mod yours { fn b() {} fn a() { 1 } }", true)]
    #[case::the_test_changed("fn code() {} mod yours { fn a() { 2 } }", false)]
    #[case::the_test_ignored("fn code() {} mod yours { #[ignore] fn a() { 1 } }", false)]
    #[case::the_test_deleted("fn code() {} mod yours {}", false)]
    #[case::other_code("fn other() {} mod yours { fn a() { 1 } }", false)]
    fn a_bug_stays_caught_while_its_tests_stay(#[case] later: &str, #[case] is_caught: bool) {
        let example = Example::new();
        let step = &example.lesson().steps[1];
        let by = |text: &str| {
            let trial = Files::from([("a.rs".into(), text.into())]);
            Caught::by(&example.project, step, &trial)
        };
        let first = by("fn code() {} mod yours { fn a() { 1 } }");
        first.add(&step.bugs[0]).unwrap();
        assert_eq!(by(later).includes(&step.bugs[0]).unwrap(), is_caught);
    }
}

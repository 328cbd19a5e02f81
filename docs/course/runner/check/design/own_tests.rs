//! Tells which of a learner's tests speak for their core, and has those face its mutants.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Examiner;
use super::source::core_files;
use crate::check::Problem;
use crate::files::Files;

/// The tests that pass on the core alone.
#[derive(Default, PartialEq)]
pub struct Selection {
    /// Cargo's flag for each test program that has some.
    pub targets: Vec<String>,
    /// The tests in those that do not.
    pub skipped: Vec<String>,
}

impl Examiner<'_> {
    pub fn core_tested(&mut self) -> Result<Option<Problem>> {
        if let Some(problem) = self.obstacle_to_mutants(self.theirs)? {
            return Ok(Some(problem));
        }
        let mutants = self.mutants_of_the_core_alone()?;
        Ok(self.too_many_missed(&mutants).map(|advice| {
            Problem::Unmet(format!(
                "{advice}\nA test counts only if it calls the library itself. One that needs the program does not,\n\
                 and nor does one that fails when a comment is added to the source."
            ))
        }))
    }

    /// With a program that does nothing, and a comment at the end of each file of the core.
    pub fn core_alone(&self) -> Files {
        let (mut code, core) = (self.marked(), core_files(self.theirs));
        for (file, text) in &mut code {
            if file.starts_with("src/") && !core.contains(file) && text.contains("fn main(") {
                *text = "fn main() {}\n".to_owned();
            }
        }
        code
    }

    pub fn select(&mut self, code: &Files) -> Result<Selection> {
        let mut selection = Selection::default();
        for target in targets(code) {
            for run in self.bench.test_each(code, &[&target])? {
                if run.has_a_pass {
                    selection.targets.push(target.clone());
                    selection.skipped.extend(run.failed);
                }
            }
        }
        Ok(selection)
    }
}

/// The library's unit tests, and each program in `tests/`.
fn targets(code: &Files) -> BTreeSet<String> {
    let target = |file: &String| match Vec::from_iter(file.split('/'))[..] {
        ["tests", name, "main.rs"] => Some(format!("--test={name}")),
        ["tests", file] => Some(format!("--test={}", file.strip_suffix(".rs")?)),
        _ => None,
    };
    let programs = code.keys().filter_map(target);
    programs.chain(["--lib".to_owned()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helper_is_no_test_program() {
        let names = ["tests/a.rs", "tests/b/main.rs", "tests/common/mod.rs"];
        let code = Files::from(names.map(|name| (name.into(), String::new())));
        assert_eq!(
            Vec::from_iter(targets(&code)),
            ["--lib", "--test=a", "--test=b"]
        );
    }
}

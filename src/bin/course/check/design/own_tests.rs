//! Tells which of a learner's tests speak for their core, and has those face its mutants.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::source::core_files;
use super::{Examiner, passes};
use crate::check::{Outcome, Problem, Share};
use crate::files::Files;

/// One mutant in so many may survive, since some change nothing that could be seen.
const SPARED: usize = 10;

/// A test program in which some test passes on the core alone.
pub struct Suite {
    /// Cargo's flag for it.
    target: String,
    /// Its tests that fail even on the unchanged core, and so do not count.
    failing: Vec<String>,
}

/// What becomes of a changed core.
#[derive(PartialEq)]
pub enum Fate {
    DoesNotCompile,
    Caught,
    Missed,
}

/// How the tests did against the mutants that compile.
#[derive(Default, Deserialize, Serialize)]
struct Tally {
    caught: usize,
    missed: Vec<String>,
}

impl Examiner<'_> {
    pub fn core_tested(&mut self) -> Result<Option<Problem>> {
        if let Some(problem) = self.obstacle_to_mutants()? {
            return Ok(Some(problem));
        }
        let code = self.core_alone();
        let record = self.project.finding(&code, &"tally of mutants")?;
        let tally = match passes::recall(&record) {
            Some(tally) => tally,
            None => self.tally(&code)?,
        };
        let Tally { caught, missed } = &tally;
        let all = caught + missed.len();
        self.figures.mutants_caught = Some(Share { part: *caught, all });
        let allowed = all / SPARED;
        if missed.len() <= allowed {
            passes::keep(&record, &tally)?;
            return Ok(None);
        }
        let list = String::from_iter(missed.iter().map(|name| format!("  - {name}\n")));
        Ok(Some(Problem::Unmet(format!(
            "Of {all} small changes to your core, no test of yours noticed these {}:\n{list}\
             At most {allowed} may get through. For each, test a case whose answer it would change.\n\
             A test counts only if it calls the library itself. One that needs the program does not,\n\
             and nor does one that fails when a comment is added to the source.",
            missed.len()
        ))))
    }

    /// Mutants show nothing if some are skipped, or if a test fails without any.
    fn obstacle_to_mutants(&mut self) -> Result<Option<Problem>> {
        if self
            .theirs
            .values()
            .any(|text| text.contains("mutants::skip"))
        {
            let advice = "Take out `mutants::skip`: it hides a part of the core from this step.";
            return Ok(Some(Problem::Unmet(advice.into())));
        }
        Ok(match self.bench.test(self.theirs, &["--tests"], "")? {
            Outcome::Passed | Outcome::NoneRan => None,
            outcome => Some(Problem::Test(outcome)),
        })
    }

    fn tally(&mut self, code: &Files) -> Result<Tally> {
        let mutants = self.mutants()?;
        note!(
            "  Running your tests on {} mutants of your core",
            mutants.len()
        );
        let suites = self.suites(code)?;
        let mut tally = Tally::default();
        for mutant in mutants {
            match self.fate(&mutant.change(code)?.made_to(code), &suites)? {
                Fate::DoesNotCompile => {}
                Fate::Caught => tally.caught += 1,
                Fate::Missed => tally.missed.push(mutant.name),
            }
        }
        Ok(tally)
    }

    /// With a program that does nothing, and a comment at the end of each file of the core.
    /// The comment makes a test that only compares the source's text fail, so that it does not count.
    pub fn core_alone(&self) -> Files {
        let (mut code, core) = (self.theirs.clone(), core_files(self.theirs));
        for (file, text) in &mut code {
            if core.contains(file) {
                *text += "\n// Under examination.\n";
            } else if file.starts_with("src/") && text.contains("fn main(") {
                *text = "fn main() {}\n".to_owned();
            }
        }
        code
    }

    pub fn suites(&mut self, code: &Files) -> Result<Vec<Suite>> {
        let mut suites = Vec::new();
        for target in targets(code) {
            for run in self.bench.test_each(code, &[&target])? {
                if run.has_a_pass {
                    suites.push(Suite {
                        target: target.clone(),
                        failing: run.failed,
                    });
                }
            }
        }
        Ok(suites)
    }

    /// Builds one suite at a time, and stops at the first that notices the change.
    pub fn fate(&mut self, changed: &Files, suites: &[Suite]) -> Result<Fate> {
        if suites.is_empty() && self.bench.errors(changed, &["build", "--lib"])?.is_some() {
            return Ok(Fate::DoesNotCompile);
        }
        for suite in suites {
            for run in self.bench.test_each(changed, &[&suite.target])? {
                if matches!(run.outcome, Outcome::DoesNotCompile(_)) {
                    return Ok(Fate::DoesNotCompile);
                }
                let has_a_new_failure = run.failed.iter().any(|it| !suite.failing.contains(it));
                if has_a_new_failure || !run.has_a_pass {
                    return Ok(Fate::Caught);
                }
            }
        }
        Ok(Fate::Missed)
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

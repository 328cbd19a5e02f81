//! Tests a learner's tests: they must pass on the right code, and fail on each planted bug.

use std::fs;

use anyhow::{Result, bail};

use super::cargo::target_of;
use super::caught::Caught;
use super::demands::mentions;
use super::disguise::disguise;
use super::{Bench, Checker, Outcome, Problem, places};
use crate::cut::items::{find, items};
use crate::cut::text::line_of;
use crate::cut::yours::{self, MODULE};
use crate::files::Files;
use crate::lesson::{Bug, Step, text_of};

impl Checker<'_> {
    pub fn hunt(&mut self, step: &Step) -> Result<Option<Problem>> {
        if self.lesson.disguise && reads_files(&self.theirs, step) {
            let advice = "A test in `mod yours` reads a file, and so could pass by searching the source.\n\
                Call the code, and compare what it gives.";
            return Ok(Some(Problem::Unmet(advice.into())));
        }
        let mut trial = self.right.clone();
        // No model test may be left in the program to catch a bug on the learner's behalf.
        for other in self.lesson.steps.iter().filter(|it| it.is_for_tests()) {
            if target_of(&other.file) == target_of(&step.file) {
                yours::transplant(&self.theirs, &mut trial, other)?;
            }
        }
        let record = self
            .project
            .finding(&trial, &(&step.bugs, self.lesson.disguise))?;
        if record.exists() {
            return Ok(None);
        }
        note!("  Running your tests on the right code");
        let mut outcome = self.on_the_right_code(&trial, step)?;
        let as_written = outcome.clone();
        // A test of the learner's own helper can only run on their code, so it is left out here.
        while let Outcome::DoesNotCompile(errors) = &outcome
            && leave_out_what_is_blamed(&mut trial, errors).is_some()
        {
            outcome = self.bench.step(&trial, step)?;
        }
        if let Outcome::Failed { message, .. } = &mut outcome {
            *message = places::in_their_file(message, MODULE, &trial, &self.theirs);
        }
        let problem = match outcome {
            Outcome::NoneRan => Some(Problem::NoTests),
            Outcome::Passed => self.plant_bugs(trial, step)?,
            outcome => return Ok(Some(Problem::WrongTest(outcome))),
        };
        if problem.is_none() {
            fs::write(record, "")?;
        } else if let Outcome::DoesNotCompile(_) = as_written {
            return Ok(Some(Problem::WrongTest(as_written)));
        }
        Ok(problem)
    }

    /// Sound tests pass in disguise too, so that one build usually serves for both.
    fn on_the_right_code(&mut self, trial: &Files, step: &Step) -> Result<Outcome> {
        if self.lesson.disguise {
            let mut disguised = trial.clone();
            disguise(&mut disguised);
            if self.bench.step(&disguised, step)? == Outcome::Passed {
                return Ok(Outcome::Passed);
            }
        }
        self.bench.step(trial, step)
    }

    fn plant_bugs(&mut self, mut trial: Files, step: &Step) -> Result<Option<Problem>> {
        let mut tests = Vec::new();
        if self.lesson.disguise {
            disguise(&mut trial);
            loop {
                let brittle = match self.bench.step(&trial, step)? {
                    Outcome::Passed | Outcome::NoneRan => break,
                    Outcome::Failed { test, .. } => yours::find_test(&trial, MODULE, &test),
                    _ => None,
                };
                // If the fault cannot be put down to one test, none of them can be trusted.
                let Some((file, test)) = brittle else {
                    tests.push(format!("mod {MODULE}"));
                    let survivors = step.bugs.iter().map(|bug| bug.says.clone()).collect();
                    return Ok(Some(Problem::Brittle { tests, survivors }));
                };
                tests.push(test.name().to_owned());
                text_of(&mut trial, &file)?.replace_range(test.range, "");
            }
        }
        let survivors = self.not_caught(&trial, step)?;
        Ok(if survivors.is_empty() {
            None
        } else if tests.is_empty() {
            Some(Problem::Survivors(survivors))
        } else {
            Some(Problem::Brittle { tests, survivors })
        })
    }

    /// What each bug that gets through says. Only those are planted that are not known to be caught.
    fn not_caught(&mut self, trial: &Files, step: &Step) -> Result<Vec<String>> {
        let caught = Caught::by(self.project, step, trial);
        let run = |bench: &mut Bench, code: &Files| bench.step(code, step);
        let mut survivors = Vec::new();
        for (number, bug) in (1..).zip(&step.bugs) {
            if caught.includes(bug)? {
                continue;
            }
            note!("  Planting bug {number} of {}", step.bugs.len());
            if survives(&mut self.bench, trial, bug, run)? {
                survivors.push(bug.says.clone());
            } else {
                caught.add(bug)?;
            }
        }
        Ok(survivors)
    }
}

fn reads_files(code: &Files, step: &Step) -> bool {
    let text = code.get(&step.file).map_or("", String::as_str);
    let tests = find(text, MODULE).map_or("", |module| &text[module.range]);
    let ways = ["include_str", "include_bytes", "fs"].map(String::from);
    mentions(tests.parse().unwrap_or_default(), &ways)
}

/// Plants each bug in turn, and names those that no test notices.
pub fn survivors(
    bench: &mut Bench,
    right: &Files,
    bugs: &[Bug],
    test: impl Fn(&mut Bench, &Files) -> Result<Outcome>,
) -> Result<Option<Problem>> {
    let mut survivors = Vec::new();
    for (number, bug) in (1..).zip(bugs) {
        note!("  Planting bug {number} of {}", bugs.len());
        if survives(bench, right, bug, &test)? {
            survivors.push(bug.says.clone());
        }
    }
    Ok((!survivors.is_empty()).then_some(Problem::Survivors(survivors)))
}

fn survives(
    bench: &mut Bench,
    right: &Files,
    bug: &Bug,
    test: impl Fn(&mut Bench, &Files) -> Result<Outcome>,
) -> Result<bool> {
    match test(bench, &plant(bug, right.clone())?)? {
        Outcome::DoesNotCompile(errors) => {
            bail!("the bug {:?} does not compile:\n{errors}", bug.says)
        }
        outcome => Ok(matches!(outcome, Outcome::Passed | Outcome::NoneRan)),
    }
}

/// The learner's tests are set aside meanwhile, as they might repeat the text that the bug replaces.
fn plant(bug: &Bug, mut code: Files) -> Result<Files> {
    const PLACE: &str = "/* The learner's tests. */";
    let text = text_of(&mut code, &bug.edit.file)?;
    let range = find(text, MODULE).map_or(text.len()..text.len(), |module| module.range);
    let tests = text[range.clone()].to_owned();
    text.replace_range(range, PLACE);
    bug.edit.apply(&mut code)?;
    let text = text_of(&mut code, &bug.edit.file)?;
    *text = text.replace(PLACE, &tests);
    Ok(code)
}

/// Removes the item of `mod yours` that the first error points at, if it points at one.
fn leave_out_what_is_blamed(files: &mut Files, errors: &str) -> Option<()> {
    let mut place = errors.split_once("--> ")?.1.split(':');
    let text = files.get_mut(&place.next()?.replace('\\', "/"))?;
    let line: usize = place.next()?.parse().ok()?;
    let blamed = items(text).ok()?.into_iter().find(|item| {
        let lines = line_of(text, item.range.start)..=line_of(text, item.range.end);
        item.path.contains(&format!("{MODULE}::")) && lines.contains(&line)
    })?;
    // What is below it keeps its line.
    let blank = String::from_iter(text[blamed.range.clone()].matches('\n'));
    text.replace_range(blamed.range, &blank);
    Some(())
}

//! Runs the course's own tests on the learner's code, which might fit the tests in the copy and no more.

use anyhow::Result;

use super::cargo::target_of;
use super::{Bench, Checker, Outcome, Problem, places};
use crate::cut::text::excerpt;
use crate::cut::{self, yours};
use crate::files::Files;
use crate::lesson::{Step, text_of};

const HIDDEN: &str = "held_back";

impl Checker<'_> {
    pub fn held_back(&mut self) -> Result<Option<Problem>> {
        let steps = Vec::from_iter(self.lesson.steps.iter().filter(|it| it.is_for_tests()));
        let mut code = self.theirs.clone();
        for step in &steps {
            yours::transplant(&self.right, &mut code, step)?;
        }
        for step in steps {
            match self.bench.step(&code, step)? {
                Outcome::Passed => {}
                outcome => return Ok(Some(as_the_courses(outcome, &code, yours::MODULE))),
            }
        }
        for (file, tests) in &self.lesson.held_back {
            let mut code = self.theirs.clone();
            *text_of(&mut code, file)? +=
                &format!("\n#[cfg(test)]\nmod {HIDDEN} {{\nuse super::*;\n{tests}}}\n");
            match self.bench.test(&code, &target_of(file), HIDDEN)? {
                Outcome::Passed => {}
                outcome => return Ok(Some(as_the_courses(outcome, &code, HIDDEN))),
            }
        }
        Ok(None)
    }

    /// Whether the learner's code passes the model tests of this step and of those before it.
    pub fn code_is_ready_for(&mut self, index: usize) -> Result<bool> {
        let package = Bench::package(self.lesson);
        let model = cut::cached_copy(self.project, self.lesson, index + 1, &package)?;
        let mut code = self.theirs.clone();
        let is_in_place = |step: &Step| yours::transplant(&model, &mut code, step).is_ok();
        let steps = &self.lesson.steps;
        Ok(steps.iter().filter(|it| it.is_for_tests()).all(is_in_place)
            && self.bench.step(&code, &steps[index])? == Outcome::Passed)
    }
}

/// The test is not in the learner's file, so its text is shown in place of its module and its line.
fn as_the_courses(mut outcome: Outcome, code: &Files, module: &str) -> Problem {
    let mut source = String::new();
    if let Outcome::Failed { test, message, .. } = &mut outcome
        && let Some((file, item)) = yours::find_test(code, module, test)
    {
        source = excerpt(&code[&file], &item);
        *message = places::in_their_file(message, module, code, &Files::new());
        *test = test.replace(&format!("{module}::"), "");
    }
    Problem::HeldBack { outcome, source }
}

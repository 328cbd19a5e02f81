//! What a learner is told about a step that is not done.

use std::fmt::{self, Display, Formatter};

use super::{Outcome, Problem, Red};
use crate::cut::text::indent;
use crate::lesson::Step;

/// A loop that prints can fill any screen.
const MOST_LINES: usize = 100;

impl Display for Red<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let test = match self.step() {
            Some(step) if !step.test.is_empty() => format!("The test `{}`", step.test),
            _ => "A test".to_owned(),
        };
        let explain = |outcome| explain(outcome, &test);
        let is_for_tests = self.step().is_some_and(Step::is_for_tests);
        let text = match &self.problem {
            Problem::GivenChanged { file, original } => {
                let original = indent(original, "    ");
                return write!(
                    f,
                    "A given test, or what it stands on, was changed in {file}.\n\
                     Put this back as it was, then check again. (New tests and cases go beside it.)\n\n{original}"
                );
            }
            // What keeps every test from running could be in any step, so none is named.
            Problem::Test(outcome @ (Outcome::DoesNotCompile(_) | Outcome::DidNotStart(_))) => {
                return write!(f, "{}", explain(outcome));
            }
            Problem::Test(outcome) if is_for_tests => format!(
                "Your tests are good. Now make them pass on your own code.\n{}",
                explain(outcome)
            ),
            Problem::Test(outcome) => explain(outcome),
            Problem::Undeclared { errors, .. } => format!(
                "Your tests are good. Now declare what they call for, so that they compile.\n{}",
                indent(errors.trim_end(), "    ")
            ),
            Problem::NoTests => format!(
                "No test of yours has run yet{}, so every planted bug gets through:\n{}",
                match self.step() {
                    Some(step) if step.file.starts_with("src/") => " in `mod yours`",
                    _ => "",
                },
                list(
                    self.step()
                        .iter()
                        .flat_map(|it| &it.bugs)
                        .map(|bug| &bug.says)
                )
            ),
            Problem::WrongTest(outcome @ Outcome::DoesNotCompile(_)) => format!(
                "Your tests are copied beside the right code without the rest of your file, so use\n\
                 the names that the page gives, and keep helpers and imports with the tests.\n{}",
                explain(outcome)
            ),
            Problem::WrongTest(outcome) => format!(
                "One of your tests fails on the right code, so the mistake is in the test.\n{}",
                explain(outcome)
            ),
            Problem::Survivors(bugs) => format!(
                "Your tests pass on the right code, but these planted bugs got through:\n{}",
                list(bugs.iter())
            ),
            Problem::HeldBack { outcome, source } => format!(
                "The course's own tests, which are not in your copy, do not pass on your code.\n{}\n{}",
                explain(outcome),
                indent(source, "    ")
            ),
            Problem::Brittle { tests, survivors } => format!(
                "These tests fail when the right code only gets a comment and another `Debug` text, so\n\
                 they count for nothing. Compare values, and not their text.\n{}\
                 Without them, these planted bugs get through:\n{}",
                list(tests.iter()),
                list(survivors.iter())
            ),
            Problem::Unmet(advice) | Problem::Untested(advice) => {
                format!("{}\n", advice.trim_end())
            }
        };
        let Some(step) = self.step() else {
            return write!(f, "Every step is green, but one thing is left.\n\n{text}");
        };
        let (number, steps) = (self.index() + 1, self.lesson.steps.len());
        writeln!(f, "Step {number} of {steps}: {}", step.title)?;
        match self.problem {
            Problem::Untested(_) => write!(f, "Work in the tests of your core\n\n{text}"),
            _ => write!(f, "Work in {}\n\n{text}", step.file),
        }
    }
}

pub fn explain(outcome: &Outcome, test: &str) -> String {
    let quote = |text: &str| {
        let lines = text.split_inclusive('\n').take(MOST_LINES);
        indent(&String::from_iter(lines), "    ")
    };
    match outcome {
        Outcome::Passed => format!("{test} passes.\n"),
        Outcome::NoneRan => {
            format!("{test} did not run. Is a `cfg` in the way, or a `mod` line missing?\n")
        }
        Outcome::Failed {
            test,
            message,
            others,
        } => match others {
            0 => format!("FAILED {test}\n{}", quote(message)),
            _ => format!("FAILED {test} (and {others} more)\n{}", quote(message)),
        },
        Outcome::Crashed(output) => format!("{test} ended the whole program:\n{}", quote(output)),
        Outcome::DidNotStart(output) => format!("The tests could not start:\n{}", quote(output)),
        Outcome::Stuck(patience) => format!(
            "{test} was stopped after {} seconds. Look for a loop that never ends.\n",
            patience.as_secs()
        ),
        Outcome::DoesNotCompile(errors) => {
            format!("The code does not compile:\n{}", quote(errors.trim_end()))
        }
    }
}

fn list<'a>(bugs: impl Iterator<Item = &'a String>) -> String {
    bugs.map(|bug| format!("  - {bug}\n")).collect()
}

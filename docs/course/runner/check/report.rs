//! What a learner is told about a step that is not done.

use std::fmt::{self, Display, Formatter};

use super::{Outcome, Problem, Red};
use crate::cut::text::indent;
use crate::lesson::Step;

impl Display for Red<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let step = self.step();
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
                return write!(f, "{}", explain(outcome, step));
            }
            Problem::Test(outcome) if step.is_for_tests() => format!(
                "Your tests are good, and have found a bug in your own code.\n{}",
                explain(outcome, step)
            ),
            Problem::Test(outcome) => explain(outcome, step),
            Problem::NoTests => format!(
                "No test of yours has run yet{}, so every planted bug gets through:\n{}",
                if step.file.ends_with(".rs") {
                    " in `mod yours`"
                } else {
                    ""
                },
                list(step.bugs.iter().map(|bug| &bug.says))
            ),
            Problem::WrongTest(outcome @ Outcome::DoesNotCompile(_)) => format!(
                "Your tests are copied beside the right code without the rest of your file, so\n\
                 keep their helpers and imports with them.\n{}",
                explain(outcome, step)
            ),
            Problem::WrongTest(outcome) => format!(
                "One of your tests fails on the right code, so the mistake is in the test.\n{}",
                explain(outcome, step)
            ),
            Problem::Survivors(bugs) => format!(
                "Your tests pass on the right code, but these planted bugs got through:\n{}",
                list(bugs.iter())
            ),
        };
        let (number, steps) = (self.done + 1, self.lesson.steps.len());
        writeln!(f, "Step {number} of {steps}: {}", step.title)?;
        write!(f, "Work in {}\n\n{text}", step.file)
    }
}

fn explain(outcome: &Outcome, step: &Step) -> String {
    let test = if step.is_for_tests() {
        "A test of yours".to_owned()
    } else {
        format!("The test `{}`", step.test)
    };
    let quote = |text: &str| indent(text, "    ");
    match outcome {
        Outcome::Passed => format!("{test} passes.\n"),
        Outcome::NoneRan => format!(
            "{test} did not run. Is a `cfg` in the way, or a `mod` line missing above {}?\n",
            step.test_file()
        ),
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

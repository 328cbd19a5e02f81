//! Help with the step that a learner is on. It goes by the last check, so that it need build nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::check::{Outcome, Problem, Red};
use crate::copy::{self, Place};
use crate::files::Files;
use crate::lesson::Step;
use crate::project::Project;
use crate::verdict::Verdict;
use crate::version::Age;

const GOOD_TESTS_NUDGE: &str = "Your tests are good, so look at your code. \
What does the first failure expect, and which of your lines gives something else?";

const UNTESTED_NUDGE: &str =
    "Take one rule from the report. If it were a little wrong, which of your tests would fail?";

const UNTESTED_HINT: &str = "\
Each rule in the report is in your core already, so leave it there. Add tests that call the core on
either side of its limit: the last day, or number, at which it does not apply, and the first at
which it does.";

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Help {
    /// What is said first, if anything is.
    pub nudge: Option<String>,
    pub hint: String,
}

/// What is kept for a copy between one command and the next.
#[derive(Deserialize, Serialize)]
struct Record {
    help: Help,
    was_nudged: bool,
}

pub fn show(project: &Project, place: &Place) -> Result<()> {
    let mut record = match Record::read(project, &place.folder) {
        Some(record) => record,
        None => Record::new(before_any_check(project, place)?),
    };
    match &record.help.nudge {
        Some(nudge) if !record.was_nudged => say!("{nudge}\n\nFor more help, ask again."),
        _ => say!("{}\n", record.help.hint),
    }
    say!("A hint goes by your last `cargo course check`.");
    record.was_nudged = true;
    record.write(project, &place.folder);
    Ok(())
}

fn before_any_check(project: &Project, place: &Place) -> Result<Help> {
    let lesson = place.lesson(project)?;
    if let Age::Current = Age::of(project, place, &lesson)? {
        return Ok(Help::for_step(0, &lesson.steps[0]));
    }
    // Today's steps are not this copy's, so only a check can tell.
    Ok(Verdict::reach(project, place, &copy::read(&place.folder)?)?.help)
}

impl Help {
    pub fn only(hint: String) -> Self {
        Self { nudge: None, hint }
    }

    /// The help for what a check has found.
    pub fn with(red: &Red) -> Self {
        match (&red.problem, red.step()) {
            (Problem::GivenChanged { .. } | Problem::Test(Outcome::DidNotStart(_)), _)
            | (_, None) => Self::only(red.to_string().trim_end().to_owned()),
            // Which step is next cannot be known until the code compiles.
            (Problem::Test(Outcome::DoesNotCompile(_)), Some(step)) if !step.does_not_compile => {
                Self::only(format!(
                    "{red}\nMend that first. A body of `todo!()` will do for now."
                ))
            }
            (Problem::Untested(_), Some(step)) => Self::for_step(
                red.index(),
                &Step {
                    nudge: UNTESTED_NUDGE.into(),
                    hint: UNTESTED_HINT.into(),
                    ..step.clone()
                },
            ),
            (Problem::Test(_) | Problem::Undeclared { .. }, Some(step)) if step.is_for_tests() => {
                let nudge = GOOD_TESTS_NUDGE.into();
                Self::for_step(
                    red.index(),
                    &Step {
                        nudge,
                        ..step.clone()
                    },
                )
            }
            (_, Some(step)) => Self::for_step(red.index(), step),
        }
    }

    fn for_step(index: usize, step: &Step) -> Self {
        let headed =
            |text: &str| format!("Step {}: {}\n\n{}", index + 1, step.title, text.trim_end());
        Self {
            nudge: (!step.nudge.is_empty()).then(|| headed(&step.nudge)),
            hint: headed(&step.hint),
        }
    }
}

/// A check that finds the same step again does not take the learner back to its nudge.
pub fn remember(project: &Project, folder: &Path, help: &Help) {
    if Record::read(project, folder).is_none_or(|record| record.help != *help) {
        Record::new(help.clone()).write(project, folder);
    }
}

pub fn forget(project: &Project, folder: &Path) {
    if let Ok(path) = Record::path(project, folder) {
        fs::remove_file(path).ok();
    }
}

impl Record {
    fn new(help: Help) -> Self {
        Self {
            help,
            was_nudged: false,
        }
    }

    fn read(project: &Project, folder: &Path) -> Option<Self> {
        let text = fs::read_to_string(Self::path(project, folder).ok()?).ok()?;
        serde_json::from_str(&text).ok()
    }

    /// It is a convenience, so nothing fails for want of it.
    fn write(&self, project: &Project, folder: &Path) {
        if let (Ok(path), Ok(text)) = (Self::path(project, folder), serde_json::to_string(self)) {
            fs::write(path, text).ok();
        }
    }

    fn path(project: &Project, folder: &Path) -> Result<PathBuf> {
        project.finding(&Files::new(), &("hint", folder.canonicalize()?))
    }
}

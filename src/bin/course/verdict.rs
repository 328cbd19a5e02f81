//! What one check of one copy comes to.

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::check::{self, Figures, Problem, Red};
use crate::copy::Place;
use crate::files::Files;
use crate::hint::Help;
use crate::history::Light;
use crate::lesson::Lesson;
use crate::project::Project;
use crate::version::{self, Age};

/// The version of a copy that was checked against today's lesson.
pub const CURRENT: &str = "current";

/// Earlier runners print this as JSON, so a field keeps its name, and a new one needs a default.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Verdict {
    pub lesson: usize,
    pub is_solved: bool,
    pub steps_done: usize,
    pub steps: usize,
    /// `current`, or the commit whose lesson the copy was checked against.
    pub version: String,
    pub figures: Figures,
    /// What is in the way, if anything.
    pub problem: String,
    /// All that a learner is told.
    pub report: String,
    #[serde(flatten)]
    pub help: Help,
    /// How the tests went, if they were tried.
    pub light: Option<Light>,
    /// Whether a test that may stay red, such as a scenario, still is.
    #[serde(default)]
    pub is_still_red: bool,
}

impl Verdict {
    pub fn reach(project: &Project, place: &Place, work: &Files) -> Result<Self> {
        let lesson = place.lesson(project)?;
        let is_of_unknown_age = match Age::of(project, place, &lesson)? {
            Age::Earlier(runner) => return runner.judge(project, &place.folder, &lesson),
            Age::Current => false,
            Age::Unknown => true,
        };
        let _lock = project.lock()?;
        note!("Checking lesson {}. {}", lesson.number, lesson.title);
        let (red, figures) = check::examine(project, &lesson, work)?;
        let mut verdict = Self::of(&lesson, red.as_ref(), figures);
        if is_of_unknown_age {
            let advice = version::how_to_go_on(lesson.number);
            // A given test that differs may be the update's doing, and not the learner's.
            if red.is_some_and(|red| matches!(red.problem, Problem::GivenChanged { .. })) {
                bail!(advice);
            }
            verdict.report = format!("{advice}\n\n{}", verdict.report);
        }
        Ok(verdict)
    }

    fn of(lesson: &Lesson, red: Option<&Red>, figures: Figures) -> Self {
        let steps_done = red.map_or(lesson.steps.len(), |red| red.done);
        let problem = red.map(Red::to_string);
        let solved = format!("Lesson {} is solved.", lesson.number);
        let passed = lesson.passed(steps_done);
        Self {
            lesson: lesson.number,
            is_solved: red.is_none(),
            steps_done,
            steps: lesson.steps.len(),
            version: CURRENT.to_owned(),
            figures,
            report: format!("{passed}\n{}", problem.as_ref().unwrap_or(&solved)),
            problem: problem.unwrap_or_default(),
            help: red.map_or(Help::only(solved), Help::with),
            light: red.map_or(Some(Light::Green), Red::light),
            is_still_red: red.is_some_and(|red| red.is_still_red),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_of_a_released_runner_is_read() {
        let printed = include_str!("released-verdict.json");
        let verdict: Result<Verdict, String> = serde_json::from_str(printed).unwrap();
        let verdict = verdict.unwrap();
        assert_eq!((verdict.lesson, verdict.light), (2, Some(Light::Red)));
        assert!(verdict.help.hint.starts_with("Step 1"));
    }
}

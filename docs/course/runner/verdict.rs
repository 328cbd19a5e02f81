//! What one check of one copy comes to.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::check::Figures;
use crate::copy::Place;
use crate::files::Files;
use crate::hint;
use crate::history::Light;
use crate::project::Project;
use crate::version::{Age, Edition};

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
    pub hint: String,
    /// How the tests of the step in hand went, if they were tried.
    pub light: Option<Light>,
}

impl Verdict {
    pub fn reach(project: &Project, place: &Place, work: &Files) -> Result<Self> {
        let _lock = project.lock()?;
        let edition = Edition::of(project, place)?;
        let lesson = &edition.lesson;
        note!("Checking lesson {}. {}", lesson.number, lesson.title);
        let (red, figures) = edition.examine(project, work)?;
        let steps_done = red.as_ref().map_or(lesson.steps.len(), |red| red.done);
        let hint = hint::after(lesson, red.as_ref());
        let light = match &red {
            Some(red) => red.problem.light(),
            None => Some(Light::Green),
        };
        let problem = red.map(|red| red.to_string());
        let mut report = edition.remark().map_or(String::new(), |it| it + "\n\n");
        report += &lesson.passed(steps_done);
        let solved = format!("Lesson {} is solved.", lesson.number);
        Ok(Self {
            lesson: lesson.number,
            is_solved: problem.is_none(),
            hint,
            light,
            steps_done,
            steps: lesson.steps.len(),
            version: match &edition.age {
                Age::Current | Age::Unknown => "current".to_owned(),
                Age::Earlier(commit) => format!("commit {commit}"),
            },
            figures,
            report: format!("{report}\n{}", problem.as_ref().unwrap_or(&solved)),
            problem: problem.unwrap_or_default(),
        })
    }
}

//! A quick run of a learner's own tests, for the light that it gives. It is no part of a verdict.

use std::fmt::{self, Display, Formatter};

use anyhow::Result;

use super::{Bench, Outcome, report};
use crate::files::Files;
use crate::history::Light;
use crate::lesson::Lesson;
use crate::project::Project;

pub struct OwnTests {
    /// That of the first test program that does not pass, if there is one.
    outcome: Outcome,
    /// The paths of the tests that failed, in every program.
    pub failed: Vec<String>,
}

impl OwnTests {
    pub fn run(project: &Project, lesson: &Lesson, work: &Files) -> Result<Self> {
        let _lock = project.lock()?;
        let mut all = Self {
            outcome: Outcome::NoneRan,
            failed: Vec::new(),
        };
        for run in Bench::new(project, lesson).test_each(work, &[])? {
            all.failed.extend(run.failed);
            if !all.is_failing() && run.outcome != Outcome::NoneRan {
                all.outcome = run.outcome;
            }
        }
        Ok(all)
    }

    pub fn light(&self) -> Light {
        self.outcome.light()
    }

    pub fn is_failing(&self) -> bool {
        self.light().is_failing()
    }

    pub fn in_brief(&self) -> &str {
        match self.light() {
            Light::Red => "Your own tests: red.",
            Light::NotCompiling => "Your own tests: not compiling.",
            Light::Green => "Your own tests: green.",
            Light::NoTests | Light::Start => "Your own tests: none yet.",
        }
    }
}

impl Display for OwnTests {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", report::explain(&self.outcome, "A test").trim_end())
    }
}

//! A quick run of a learner's own tests, for the light that it gives. It is no part of a verdict.

use std::fmt::{self, Display, Formatter};

use anyhow::Result;

use super::workshop::Workshop;
use super::{Bench, Outcome, report};
use crate::files::Files;
use crate::history::Light;
use crate::language::tokens;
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
        let mut bench = Bench::new(project, lesson);
        if let Some(workshop) = &mut bench.workshop {
            return Self::in_workshop(workshop, work);
        }
        let mut all = Self {
            outcome: Outcome::NoneRan,
            failed: Vec::new(),
        };
        for run in bench.test_each(work, &[])? {
            all.failed.extend(run.failed);
            if !all.is_failing() && run.outcome != Outcome::NoneRan {
                all.outcome = run.outcome;
            }
        }
        Ok(all)
    }

    fn in_workshop(workshop: &mut Workshop, work: &Files) -> Result<Self> {
        let outcome = workshop.test(work)?;
        let mut failed = Vec::new();
        if outcome.light() == Light::Red {
            for (_, text) in work
                .iter()
                .filter(|(file, _)| workshop.facts.is_source(file))
            {
                failed.extend(tokens::test_names(text, workshop.facts));
            }
            let failures = workshop.failures();
            failed.retain(|name| failures.contains(name));
        }
        Ok(Self { outcome, failed })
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

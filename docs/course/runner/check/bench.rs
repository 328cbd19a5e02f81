//! A package on the disk whose tests can be run.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::cargo::{self, Build};
use super::outcome::{self, Outcome};
use crate::cut::yours::MODULE;
use crate::lesson::{Lesson, Step};
use crate::project::Project;

const USUAL_PATIENCE: u64 = 10;

pub struct Bench {
    package: PathBuf,
    target_folder: PathBuf,
    patience: Duration,
    /// Each test program is built once, however many steps use it.
    programs: HashMap<String, PathBuf>,
}

impl Bench {
    pub fn new(project: &Project, lesson: &Lesson, package: PathBuf) -> Self {
        Self {
            package,
            target_folder: project.target(),
            patience: Duration::from_secs(lesson.patience.unwrap_or(USUAL_PATIENCE)),
            programs: HashMap::new(),
        }
    }

    /// Runs a step's given test, or the learner's own.
    pub fn test(&mut self, step: &Step) -> Result<Outcome> {
        let target = cargo::target_of(step.test_file());
        let key = target.concat();
        if !self.programs.contains_key(&key) {
            match cargo::build(&self.package, &self.target_folder, &target)? {
                Build::Program(program) => self.programs.insert(key.clone(), program),
                Build::Errors(errors) => return Ok(Outcome::DoesNotCompile(errors)),
            };
        }
        let filter = if step.is_for_tests() {
            format!("{MODULE}::")
        } else {
            step.test.clone()
        };
        outcome::run(&self.programs[&key], &self.package, &filter, self.patience)
    }
}

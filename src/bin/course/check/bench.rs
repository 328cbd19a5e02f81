//! The runner's own folder, in which any version of a lesson's package is built and tested.
//!
//! Nothing is built where a learner keeps it. So their files are never written to, and the times
//! on those files, which Cargo would trust, play no part in a result.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::cargo;
use super::outcome::{self, Outcome, Run};
use super::workshop::Workshop;
use crate::files::{self, Files};
use crate::lesson::{Lesson, Step};
use crate::project::Project;

const USUAL_PATIENCE: u64 = 10;

/// The test programs that were built, or else the compiler's errors.
type Programs = Result<Vec<PathBuf>, String>;

pub struct Bench {
    pub folder: PathBuf,
    pub target_folder: PathBuf,
    pub patience: Duration,
    /// What does the work in place of Cargo, if the lesson is not in Rust.
    pub workshop: Option<Workshop>,
    loaded: Files,
    /// What each target of the loaded files has built, so that steps can share it.
    programs: HashMap<String, Programs>,
}

impl Bench {
    pub fn new(project: &Project, lesson: &Lesson) -> Self {
        let target_folder = match lesson.design {
            // The learner names the package, so it cannot share a target folder with any other.
            Some(_) => project.target().join(lesson.package("target")),
            None => project.target(),
        };
        let patience = Duration::from_secs(lesson.patience.unwrap_or(USUAL_PATIENCE));
        Self {
            folder: project.scratch(&Self::package(lesson)),
            target_folder,
            patience,
            workshop: Workshop::new(project, lesson, patience),
            loaded: Files::new(),
            programs: HashMap::new(),
        }
    }

    /// The name that a package must have here. No other folder builds one of that name.
    pub fn package(lesson: &Lesson) -> String {
        lesson.package("check")
    }

    /// Runs a step's given test, or the learner's own.
    pub fn step(&mut self, files: &Files, step: &Step) -> Result<Outcome> {
        let mut target = cargo::target_of(step.test_file());
        // A copy without a program has its adapters in its library.
        if target == ["--bins"] && !files.contains_key("src/main.rs") {
            target = vec!["--lib"];
        }
        if !step.file.ends_with(".feature") {
            self.test(files, &target, &step.filter())
        } else if files.contains_key(&step.file) {
            // One test runs every scenario, so there is nothing to pick.
            self.test(files, &target, "")
        } else {
            Ok(Outcome::NoneRan)
        }
    }

    /// Runs the tests that the filter picks, up to the first program in which one does not pass.
    pub fn test(&mut self, files: &Files, target: &[&str], filter: &str) -> Result<Outcome> {
        if let Some(workshop) = &mut self.workshop {
            return workshop.test(files);
        }
        let key = target.concat();
        if *files != self.loaded || !self.programs.contains_key(&key) {
            let programs = self.build_tests(files, target)?;
            self.programs.insert(key.clone(), programs);
        }
        let programs = match &self.programs[&key] {
            Ok(programs) => programs,
            Err(errors) => return Ok(Outcome::DoesNotCompile(errors.clone())),
        };
        let mut so_far = Outcome::NoneRan;
        for program in programs {
            match outcome::run(program, &self.folder, filter, self.patience)? {
                Outcome::NoneRan => {}
                Outcome::Passed => so_far = Outcome::Passed,
                other => return Ok(other),
            }
        }
        Ok(so_far)
    }

    /// Runs every test, in one program after another, whether or not those before have passed.
    pub fn test_each(&mut self, files: &Files, target: &[&str]) -> Result<Vec<Run>> {
        let programs = match self.build_tests(files, target)? {
            Ok(programs) => programs,
            Err(errors) => return Ok(vec![Run::not_compiling(errors)]),
        };
        let run = |program: &PathBuf| Run::of(program, &self.folder, self.patience);
        programs.iter().map(run).collect()
    }

    fn build_tests(&mut self, files: &Files, target: &[&str]) -> Result<Programs> {
        let arguments = [&["test", "--no-run"], target].concat();
        let log = cargo::compile(self.cargo(files)?, &arguments)?;
        let in_full = |program: PathBuf| self.folder.join(program);
        Ok(log.map(|log| cargo::programs(&log).into_iter().map(in_full).collect()))
    }

    /// What the compiler has against these files, under a command such as `build --lib`.
    pub fn errors(&mut self, files: &Files, arguments: &[&str]) -> Result<Option<String>> {
        if let Some(workshop) = &mut self.workshop {
            return workshop.build(files);
        }
        Ok(cargo::compile(self.cargo(files)?, arguments)?.err())
    }

    /// Cargo, ready to work on these files.
    pub fn cargo(&mut self, files: &Files) -> Result<Command> {
        if *files != self.loaded {
            files::mirror(files, &self.folder)?;
            self.loaded = files.clone();
            self.programs.clear();
        }
        Ok(cargo::command(&self.folder, &self.target_folder))
    }
}

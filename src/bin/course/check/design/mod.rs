//! Checks a program without knowing its design: from outside, by the compiler, and by mutation.

mod changes;
mod dependency_rule;
mod mutants;
mod no_std;
mod own_tests;
mod passes;
mod rules;
mod served;
mod sessions;
mod source;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::{Bench, Figures, Outcome, Problem, Program, bugs, cargo};
use crate::cut;
use crate::design::Stage;
use crate::files::Files;
use crate::language::Facts;
use crate::lesson::{Lesson, Step};
use crate::probes::Probes;
use crate::project::Project;

const LIBRARY: &str = "src/lib.rs";

struct Examiner<'a> {
    project: &'a Project,
    bench: Bench,
    theirs: &'a Files,
    given: Files,
    probes: &'a [Probes],
    figures: &'a mut Figures,
    /// `None` for Rust.
    facts: Option<&'static Facts>,
    /// Where each rule is, once a step has found that out.
    standings: Option<rules::Standings>,
}

pub fn first_problem(
    project: &Project,
    lesson: &Lesson,
    theirs: &Files,
    figures: &mut Figures,
) -> Result<Option<(usize, Problem)>> {
    let bench = Bench::new(project, lesson);
    let given = cut::copy(lesson, 0, "")?;
    let mut examiner = Examiner {
        project,
        bench,
        theirs,
        given,
        probes: &Probes::of(lesson)?,
        figures,
        facts: lesson.language.facts(),
        standings: None,
    };
    for (done, step) in lesson.steps.iter().enumerate() {
        note!("  Step {}: {}", done + 1, step.title);
        let problem = examiner.examine(step).map_err(|error| {
            let (number, passed) = (done + 1, lesson.passed(done));
            anyhow!("step {number} could not be checked: {error:#}\n\n{passed}")
        })?;
        if let Some(problem) = problem {
            return Ok(Some((done, problem)));
        }
    }
    Ok(None)
}

impl Examiner<'_> {
    fn examine(&mut self, step: &Step) -> Result<Option<Problem>> {
        match step.stage.as_ref().context("a step has no stage")? {
            Stage::Characterised => self.characterised(step),
            Stage::Examples(files) => self.examples(files),
            Stage::Requirements(files) => self.requirements(files),
            Stage::Database(file) => self.database(file),
            Stage::Requests(file) => self.requests(file),
            Stage::Race { rounds } => self.race(*rounds),
            Stage::NoStd => match self.facts {
                Some(facts) => self.dependency_rule(facts),
                None => self.no_std(),
            },
            Stage::CoreTested if self.facts.is_some() => self.rules_tested(),
            Stage::CoreTested => self.core_tested(),
            Stage::RulesInCore => self.rules_in_core(),
        }
    }

    fn characterised(&mut self, step: &Step) -> Result<Option<Problem>> {
        let mut trial = self.given.clone();
        let tests = self.theirs.get(&step.file).cloned().unwrap_or_default();
        trial.insert(step.file.clone(), tests);
        let run =
            |bench: &mut Bench, code: &Files| bench.test(code, &cargo::target_of(&step.file), "");
        let record = self.project.finding(&trial, &step.bugs)?;
        if !record.exists() {
            let problem = match run(&mut self.bench, &trial)? {
                Outcome::NoneRan => Some(Problem::NoTests),
                Outcome::Passed => bugs::survivors(&mut self.bench, &trial, &step.bugs, run)?,
                outcome => Some(Problem::WrongTest(outcome)),
            };
            if problem.is_some() {
                return Ok(problem);
            }
            fs::write(record, "")?;
        }
        let outcome = run(&mut self.bench, self.theirs)?;
        Ok((outcome != Outcome::Passed).then_some(Problem::Test(outcome)))
    }

    /// Builds the learner's program, in whatever language it is, or tells what is in the way.
    fn build(&mut self) -> Result<Result<Program, Problem>> {
        match self.bench.errors(self.theirs, &["build", "--bins"])? {
            Some(errors) => Ok(Err(Problem::Test(Outcome::DoesNotCompile(errors)))),
            None => Ok(Ok(self.program()?)),
        }
    }

    fn examples(&mut self, files: &[String]) -> Result<Option<Problem>> {
        if let Err(problem) = self.build()? {
            return Ok(Some(problem));
        }
        let mismatch = files
            .iter()
            .find_map(|file| self.mismatch(file).transpose());
        Ok(mismatch.transpose()?.map(Problem::Unmet))
    }

    fn requirements(&mut self, files: &[String]) -> Result<Option<Problem>> {
        match self.examples(files)? {
            None => Ok(self.wrong_answer()?.map(Problem::Unmet)),
            problem => Ok(problem),
        }
    }

    /// The learner's program, as it was last built.
    fn program(&self) -> Result<Program> {
        if let Some(workshop) = &self.bench.workshop {
            return workshop.program(self.theirs);
        }
        let manifest: toml::Table = self
            .theirs
            .get("Cargo.toml")
            .context("there is no Cargo.toml")?
            .parse()?;
        let target = manifest.get("bin").and_then(|bins| bins.get(0));
        let name = target
            .or(manifest.get("package"))
            .and_then(|it| it.get("name")?.as_str());
        let name = name.context("Cargo.toml gives the program no name")?;
        let folder = &self.bench.target_folder;
        Ok(Program {
            file: folder.join(format!("debug/{name}{EXE_SUFFIX}")),
            ..Program::default()
        })
    }

    /// The folder in which it is run.
    fn room(&self) -> PathBuf {
        self.bench.target_folder.join("room")
    }

    /// The first session in a given file that the program, as it was last built, does not match.
    fn mismatch(&self, file: &str) -> Result<Option<String>> {
        let text = self
            .given
            .get(file)
            .with_context(|| format!("the lesson has no {file}"))?;
        let (program, room) = (self.program()?, self.room());
        let mismatch = sessions::first_mismatch(text, &program, &room, self.bench.patience)?;
        Ok(mismatch.map(|mismatch| format!("FAILED in {file}: {mismatch}")))
    }
}

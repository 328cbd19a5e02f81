//! Finds the first step of a lesson that a copy has not done.

mod bench;
mod bugs;
pub mod cargo;
mod caught;
mod demands;
mod design;
mod difference;
mod disguise;
mod given;
mod held_back;
mod message;
mod outcome;
mod own;
mod places;
mod program;
mod report;
mod rings;
#[cfg(test)]
mod tests;
mod workshop;

use anyhow::Result;
use bench::Bench;
pub use outcome::Outcome;
pub use own::OwnTests;
use program::Program;
use serde::{Deserialize, Serialize};
use toml::Table;

use crate::cut;
use crate::files::Files;
use crate::history::Light;
use crate::lesson::{Lesson, Step};
use crate::project::Project;

/// Where a learner has got to, and what is in the way.
pub struct Red<'a> {
    pub lesson: &'a Lesson,
    /// How many steps are done.
    pub done: usize,
    pub problem: Problem,
    /// Whether the tests of a step that `stays_red` still fail.
    pub is_still_red: bool,
}

#[derive(Debug, PartialEq)]
pub enum Problem {
    GivenChanged {
        file: String,
        original: String,
    },
    /// A test does not pass on the learner's code.
    Test(Outcome),
    /// The learner's tests are good, up to those of this step, but their code lacks a name.
    Undeclared {
        step: usize,
        errors: String,
    },
    NoTests,
    /// A test of the learner's does not pass on the right code.
    WrongTest(Outcome),
    /// The planted bugs that the learner's tests let through.
    Survivors(Vec<String>),
    /// A test of the course's, with this text, does not pass on the learner's code.
    HeldBack {
        outcome: Outcome,
        source: String,
    },
    /// Bugs get through once these tests, which fail on a harmless change, are left out.
    Brittle {
        tests: Vec<String>,
        survivors: Vec<String>,
    },
    /// Rules that are in the core, but that no test holds, with advice.
    Untested(String),
    /// Something that no test shows, with advice.
    Unmet(String),
}

impl Problem {
    /// How the tests went. `None` if they were not tried.
    fn light(&self) -> Option<Light> {
        match self {
            Self::GivenChanged { .. } => None,
            Self::Test(outcome) | Self::WrongTest(outcome) | Self::HeldBack { outcome, .. } => {
                Some(outcome.light())
            }
            Self::Undeclared { .. } => Some(Light::NotCompiling),
            Self::NoTests => Some(Light::NoTests),
            Self::Survivors(_) | Self::Brittle { .. } | Self::Untested(_) | Self::Unmet(_) => {
                Some(Light::Green)
            }
        }
    }
}

/// What the check of a lesson in design has measured, as far as it got.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Figures {
    pub rules_in_core: Option<Share>,
    pub mutants_caught: Option<Share>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Share {
    pub part: usize,
    pub all: usize,
}

impl<'a> Red<'a> {
    fn new(lesson: &'a Lesson, done: usize, problem: Problem) -> Self {
        Self {
            lesson,
            done,
            problem,
            is_still_red: false,
        }
    }

    /// How the tests went. `None` if they were not tried.
    pub fn light(&self) -> Option<Light> {
        match self.problem.light() {
            Some(Light::Green | Light::NoTests) if self.is_still_red => Some(Light::Red),
            light => light,
        }
    }

    /// `None` if every step is done, and the problem is with the whole.
    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.index())
    }

    /// Code that does not compile has no step done, but its tests may show which one is in hand.
    pub fn index(&self) -> usize {
        match self.problem {
            Problem::Undeclared { step, .. } => step,
            _ => self.done,
        }
    }
}

/// Returns `None` if the lesson is solved.
pub fn first_red<'a>(
    project: &Project,
    lesson: &'a Lesson,
    copy: &Files,
) -> Result<Option<Red<'a>>> {
    Ok(examine(project, lesson, copy)?.0)
}

/// The same, with what was measured on the way.
pub fn examine<'a>(
    project: &Project,
    lesson: &'a Lesson,
    copy: &Files,
) -> Result<(Option<Red<'a>>, Figures)> {
    let mut figures = Figures::default();
    let red = match lesson.design {
        Some(_) => design::first_problem(project, lesson, copy, &mut figures)?
            .map(|(done, problem)| Red::new(lesson, done, problem)),
        None => first_problem(project, lesson, copy)?,
    };
    Ok((red, figures))
}

fn first_problem<'a>(
    project: &Project,
    lesson: &'a Lesson,
    copy: &Files,
) -> Result<Option<Red<'a>>> {
    let package = Bench::package(lesson);
    let given = cut::cached_copy(project, lesson, 0, &package)?;
    if let Some(problem) = given::first_change(&given, copy) {
        return Ok(Some(Red::new(lesson, 0, problem)));
    }
    let mut checker = Checker {
        project,
        lesson,
        bench: Bench::new(project, lesson),
        theirs: in_the_given_package(copy, &given),
        right: cut::cached_copy(project, lesson, lesson.steps.len(), &package)?,
    };
    // The learner's code is built once, before the bench is needed for planted bugs.
    let mut outcomes = Vec::new();
    let mut is_still_red = false;
    for step in &lesson.steps {
        let outcome = checker.bench.step(&checker.theirs, step)?;
        let is_red = outcome != Outcome::Passed && !step.stays_red;
        is_still_red |= step.stays_red && outcome.light().is_failing();
        outcomes.push(outcome);
        if is_red {
            break;
        }
    }
    for (done, (step, outcome)) in lesson.steps.iter().zip(outcomes).enumerate() {
        if let Some(problem) = checker.judge(step, outcome)? {
            let (done, problem) = checker.in_context(done, problem)?;
            return Ok(Some(Red {
                is_still_red,
                ..Red::new(lesson, done, problem)
            }));
        }
    }
    let last_checks = [
        Checker::other_tests,
        Checker::held_back,
        Checker::rings,
        Checker::demands,
    ];
    let problem = last_checks
        .iter()
        .find_map(|check| check(&mut checker).transpose());
    Ok(problem
        .transpose()?
        .map(|problem| Red::new(lesson, lesson.steps.len(), problem)))
}

struct Checker<'a> {
    project: &'a Project,
    lesson: &'a Lesson,
    bench: Bench,
    theirs: Files,
    right: Files,
}

impl Checker<'_> {
    /// What is wrong with a step, given how its tests went on the learner's code.
    fn judge(&mut self, step: &Step, outcome: Outcome) -> Result<Option<Problem>> {
        if !step.is_for_tests() {
            return Ok((outcome != Outcome::Passed).then_some(Problem::Test(outcome)));
        }
        if outcome == Outcome::NoneRan {
            return Ok(Some(Problem::NoTests));
        }
        // The right code is asked first, as only it can tell a wrong test from wrong code.
        Ok(match (self.hunt(step)?, outcome) {
            (None, Outcome::Passed) => None,
            (None, _) if step.stays_red => None,
            (None, outcome) => Some(Problem::Test(outcome)),
            (Some(Problem::NoTests), errors @ Outcome::DoesNotCompile(_)) => {
                Some(Problem::Test(errors))
            }
            (Some(_), errors @ Outcome::DidNotStart(_)) => Some(Problem::Test(errors)),
            (problem, _) => problem,
        })
    }

    /// Steps share `mod yours`, so a test that is red there may be that of a later step.
    fn in_context(&mut self, done: usize, problem: Problem) -> Result<(usize, Problem)> {
        let steps = &self.lesson.steps;
        let (first, later) = (&steps[done], done..steps.len());
        match &problem {
            // A name that is missing is no mistake if a good test has only just called for it.
            Problem::Test(Outcome::DoesNotCompile(errors))
                if !first.does_not_compile && cargo::is_about_a_missing_name(errors) =>
            {
                let errors = errors.clone();
                let step = self.step_in_hand(later.filter(|&it| steps[it].is_for_tests()))?;
                Ok((
                    done,
                    step.map_or(problem, |step| Problem::Undeclared { step, errors }),
                ))
            }
            Problem::Test(Outcome::Failed { .. }) => {
                let shares = |&it: &usize| steps[it].is_for_tests() && steps[it].file == first.file;
                let step = self.step_in_hand(later.take_while(shares))?;
                Ok((step.unwrap_or(done), problem))
            }
            _ => Ok((done, problem)),
        }
    }

    /// Of these steps, the first whose code is missing, or else the last whose tests are written.
    fn step_in_hand(&mut self, steps: impl Iterator<Item = usize>) -> Result<Option<usize>> {
        let mut in_hand: Option<usize> = None;
        for index in steps {
            if self.hunt(&self.lesson.steps[index])?.is_some() {
                break;
            }
            if let Some(earlier) = in_hand
                && !self.lesson.steps[earlier].stays_red
                && !self.code_is_ready_for(earlier)?
            {
                break;
            }
            in_hand = Some(index);
        }
        Ok(in_hand)
    }

    /// Runs the tests that the learner has added outside the steps.
    fn other_tests(&mut self) -> Result<Option<Problem>> {
        let is_new_program = |file: &&String| {
            let name = file
                .strip_prefix("tests/")
                .and_then(|it| it.strip_suffix(".rs"));
            name.is_some_and(|name| !name.contains('/')) && !self.right.contains_key(*file)
        };
        let programs = self
            .theirs
            .keys()
            .filter(is_new_program)
            .map(String::as_str);
        let roots = ["src/lib.rs", "src/main.rs"].into_iter();
        let roots = roots.filter(|root| self.right.contains_key(*root));
        for file in programs.chain(roots) {
            match self.bench.test(&self.theirs, &cargo::target_of(file), "")? {
                Outcome::Passed | Outcome::NoneRan => {}
                outcome => return Ok(Some(Problem::Test(outcome))),
            }
        }
        Ok(None)
    }
}

/// The learner's code under the lesson's own manifest, with any crates that they have added.
fn in_the_given_package(copy: &Files, given: &Files) -> Files {
    let mut files = given.clone();
    let is_code = |name: &str| {
        ["src/", "tests/", "features/"]
            .iter()
            .any(|it| name.starts_with(it))
    };
    files.retain(|name, _| !is_code(name));
    files.extend(copy.clone().into_iter().filter(|(name, _)| is_code(name)));
    let read = |files: &Files| files.get("Cargo.toml")?.parse::<Table>().ok();
    let (mut manifest, theirs) = (
        read(given).unwrap_or_default(),
        read(copy).unwrap_or_default(),
    );
    for section in ["dependencies", "dev-dependencies"] {
        let table = |manifest: &Table| manifest.get(section)?.as_table().cloned();
        let crates = [table(&theirs), table(&manifest)]
            .into_iter()
            .flatten()
            .flatten();
        manifest.insert(section.into(), Table::from_iter(crates).into());
    }
    files.insert("Cargo.toml".into(), manifest.to_string());
    files
}

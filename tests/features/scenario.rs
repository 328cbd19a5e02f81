//! One scenario, and running it on one driver.

use std::path::PathBuf;

use anyhow::{Error, anyhow};
use gherkin::{Step, StepType};

use crate::driver::Way;
use crate::drivers::{self, join};
use crate::failure::Failure;
use crate::glossary::{self, Call};
use crate::tags;
use crate::world::World;
use crate::world::refusals::Refused;

const UNCHECKED: &str = "This step was refused, and no step checks that. If that is meant, \
    put `Then the move is rejected` straight after the refused move.";

/// A plain scenario, or one row of an outline.
#[derive(Clone)]
pub struct Scenario {
    pub file: PathBuf,
    /// Of its heading, or of its row.
    pub line: usize,
    /// Every line that it is made from.
    pub lines: Vec<usize>,
    pub feature: String,
    pub rule: Option<String>,
    pub name: String,
    /// Its own, and those that it inherits.
    pub tags: Vec<String>,
    /// With those of the background first. There is always one.
    pub steps: Vec<Step>,
}

impl Scenario {
    pub fn place(&self) -> String {
        format!("{}:{}", self.file.display(), self.line)
    }

    pub fn listing(&self) -> String {
        let line = |step: &Step| format!("  {}{}\n", step.keyword, step.value);
        self.steps.iter().map(line).collect()
    }

    pub fn fits(&self, way: &Way) -> bool {
        let needs = tags::needs(&self.tags);
        if way.name == join::NAME && !needs.contains(&"online") {
            return false;
        }
        let is_lacking = |step: &Step| drivers::lacks(way, &step.value);
        needs.iter().all(|tag| way.tags.contains(tag)) && !self.steps.iter().any(is_lacking)
    }

    /// Returns the refusals that no step has checked.
    pub fn run(&self, way: &'static Way) -> Result<Vec<Refused>, Failure> {
        let world = self.play(way)?;
        let unchecked = world.refusals().iter().filter(|it| !it.is_checked);
        Ok(unchecked.cloned().collect())
    }

    /// Fails at the first refusal that no step has checked.
    pub fn run_strictly(&self, way: &'static Way) -> Result<(), Failure> {
        let world = self.play(way)?;
        match world.refusals().iter().find(|it| !it.is_checked) {
            None => Ok(()),
            Some(refused) => Err(Failure {
                message: UNCHECKED.to_owned(),
                step: refused.step.clone(),
                view: None,
                refusals: world.refusals().to_vec(),
            }),
        }
    }

    fn play(&self, way: &'static Way) -> Result<World, Failure> {
        let mut world = World::playing_through(way);
        for call in self.calls()? {
            let result = world.take_step(self.quote(&call.step), |world| call.run(world));
            result.map_err(|error| Failure {
                view: world.last_view().map(Box::new),
                refusals: world.refusals().to_vec(),
                ..self.failure(&call.step, &error)
            })?;
        }
        Ok(world)
    }

    /// A step's words, after its file and line.
    fn quote(&self, step: &Step) -> String {
        let (file, line) = (self.file.display(), step.position.line);
        format!("{file}:{line}: {}{}", step.keyword, step.value)
    }

    /// Every step is looked up before the first is run.
    pub fn calls(&self) -> Result<Vec<Call>, Failure> {
        let mut calls = self.look_up_every_step()?;
        let is_given = |call: &&Call| call.definition.kind == StepType::Given;
        let givens = calls.iter().take_while(is_given).count();
        if let [.., last] = &self.steps[..]
            && givens == calls.len()
        {
            let error = anyhow!("This scenario only sets a game up. Add a When or a Then.");
            return Err(self.failure(last, &error));
        }
        // A given board is reached by playing, so it waits for the rest of the set-up.
        calls[..givens].sort_by_key(|call| call.definition.expression.takes_a_drawing());
        Ok(calls)
    }

    /// If several are wrong, the failure tells of them all.
    fn look_up_every_step(&self) -> Result<Vec<Call>, Failure> {
        let (mut calls, mut failures, mut kind) = (Vec::new(), Vec::new(), StepType::Given);
        for step in &self.steps {
            match glossary::look_up(step, kind) {
                Ok(call) => {
                    kind = call.definition.kind;
                    calls.push(call);
                }
                Err(error) => {
                    kind = step.ty;
                    failures.push(self.failure(step, &error));
                }
            }
        }
        let together = failures.into_iter().reduce(|earlier, later| Failure {
            message: format!("{}\n\n{}", earlier.gist(), later.message),
            ..later
        });
        together.map_or(Ok(calls), Err)
    }

    fn failure(&self, step: &Step, error: &Error) -> Failure {
        Failure {
            message: error.to_string(),
            step: self.quote(step),
            view: None,
            refusals: Vec::new(),
        }
    }
}

//! One scenario, and running it on one driver.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Error, anyhow};
use gherkin::{Step, StepType};

use crate::driver::{Table, Way};
use crate::drivers::{self, join};
use crate::failure::Failure;
use crate::glossary::{self, Call};
use crate::setup;
use crate::steps::{SAVE_AND_RESUME, SEED};
use crate::tags;
use crate::world::World;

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
    /// The lines where its backgrounds begin, and then its own heading.
    pub headings: Vec<usize>,
    pub feature: String,
    pub rule: Option<String>,
    pub name: String,
    /// Its own, and those that it inherits.
    pub tags: Vec<String>,
    /// With those of the background first. There is always one.
    pub steps: Vec<Step>,
    pub description: String,
    /// For a step that came from a `@step`, by its line and column: the words that led to it.
    pub as_written: HashMap<(usize, usize), String>,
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
        if self.means_something_else_on(way) {
            return false;
        }
        let is_lacking = |step: &Step| drivers::lacks(way, &step.value);
        needs.iter().all(|tag| way.tags.contains(tag)) && !self.steps.iter().any(is_lacking)
    }

    /// Fails if a step does, if a refusal goes unchecked, or if there is no check.
    pub fn run(&self, way: &'static Way) -> Result<(), Failure> {
        self.run_with_seed(way, 0)
    }

    /// The same, with this seed unless a step gives one.
    pub fn run_with_seed(&self, way: &'static Way, seed: u64) -> Result<(), Failure> {
        let calls = self.calls()?;
        let resumes = |call: &Call| call.definition.example == SAVE_AND_RESUME;
        let table = Table {
            seed,
            will_be_resumed: calls.iter().any(resumes),
            ..Table::default()
        };
        let world = self.play(&calls, World::playing_through(way, table))?;
        match world.refusals().iter().find(|it| !it.is_checked) {
            None => {
                self.has_a_check(&calls)?;
                self.has_a_use_for_its_seed(&calls, world.table())
            }
            Some(refused) => Err(Failure {
                message: UNCHECKED.to_owned(),
                step: refused.step.clone(),
                view: None,
                refusals: world.refusals().to_vec(),
            }),
        }
    }

    /// One in the background does not count, as it says nothing of this scenario. Nor does one
    /// that comes before all of the scenario's actions.
    fn has_a_check(&self, calls: &[Call]) -> Result<(), Failure> {
        let own = Vec::from_iter(calls.iter().filter(|call| self.is_its_own(call)));
        let is_a_check = |call: &&Call| call.definition.kind == StepType::Then;
        let is_an_action = |call: &&Call| call.definition.kind == StepType::When;
        let first_action = own.iter().position(is_an_action).unwrap_or(0);
        match self.steps.last() {
            Some(last) if !own[first_action..].iter().any(is_a_check) => {
                let error = anyhow!("This scenario checks nothing that it does. Add a Then.");
                Err(self.failure(last, &error))
            }
            _ => Ok(()),
        }
    }

    /// A background's seed may be meant for its other scenarios.
    fn has_a_use_for_its_seed(&self, calls: &[Call], table: &Table) -> Result<(), Failure> {
        let is_a_seed = |call: &&Call| call.definition.expression.to_string() == SEED;
        match calls.iter().find(is_a_seed) {
            Some(seed) if self.is_its_own(seed) && table.seats_two_people() => {
                let error = anyhow!("Nothing here is left to luck, so this step does nothing.");
                Err(self.failure(&seed.step, &error))
            }
            _ => Ok(()),
        }
    }

    /// Whether a step is the scenario's own, and not a background's.
    fn is_its_own(&self, call: &Call) -> bool {
        self.section_of(call) == self.headings.len()
    }

    /// How many of the headings stand above this step.
    fn section_of(&self, call: &Call) -> usize {
        let line = call.step.position.line;
        self.headings.partition_point(|&heading| heading < line)
    }

    fn play(&self, calls: &[Call], mut world: World) -> Result<World, Failure> {
        for call in calls {
            let result = world.take_step(self.quote(&call.step), |world| {
                if call.definition.kind == StepType::When {
                    world.clear_the_transcript()?;
                }
                call.run(world)
            });
            result.map_err(|error| Failure {
                view: world.last_view().map(Box::new),
                refusals: world.refusals().to_vec(),
                ..self.failure(&call.step, &error)
            })?;
        }
        if let Some(last) = self.steps.last() {
            world.finish().map_err(|error| self.failure(last, &error))?;
        }
        Ok(world)
    }

    /// A step's words, after its file and line.
    fn quote(&self, step: &Step) -> String {
        let (file, line) = (self.file.display(), step.position.line);
        match self.as_written.get(&(line, step.position.col)) {
            Some(words) => format!("{file}:{line}: {words}"),
            None => format!("{file}:{line}: {}{}", step.keyword, step.value),
        }
    }

    /// Every step is looked up before the first is run.
    pub fn calls(&self) -> Result<Vec<Call>, Failure> {
        let calls = self.look_up_every_step()?;
        let is_given = |call: &&Call| call.definition.kind == StepType::Given;
        let givens = calls.iter().take_while(is_given).count();
        if let [.., last] = &self.steps[..]
            && givens == calls.len()
        {
            let error = anyhow!("This scenario only sets a game up. Add a When or a Then.");
            return Err(self.failure(last, &error));
        }
        setup::arrange(calls, |call| self.section_of(call))
            .map_err(|twice| self.failure(&twice.call.step, &anyhow!(twice.message)))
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

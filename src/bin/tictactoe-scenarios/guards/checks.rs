//! On every driver, each `Then` can fail, and so can each blank of any step.

use std::fs;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gherkin::{Step, StepType};
use libtest_mimic::Trial;

use super::{guard, scenarios_in};
use crate::driver::Way;
use crate::drivers::WAYS;
use crate::glossary::{DEFINITIONS, Definition};
use crate::scenario::Scenario;

const WRONG: &str = "src/bin/tictactoe-scenarios/guards/wrong.feature";
/// The tags that say which blank is wrong.
const ORDINALS: [&str; 3] = ["first", "second", "third"];

/// A scenario with one wrong step.
#[derive(Clone)]
struct Case {
    scenario: Scenario,
    step: Step,
    definition: &'static Definition,
    /// Counted from 0.
    blank: usize,
}

pub fn trials() -> Result<Vec<Trial>> {
    let scenarios = scenarios_in(WRONG, &fs::read(WRONG)?)?;
    let cases: Vec<_> = scenarios.into_iter().map(Case::of).collect::<Result<_>>()?;
    let mut trials = Vec::new();
    for way in WAYS {
        for case in cases.iter().filter(|it| it.is_tried_on(way)).cloned() {
            let (step, line) = (&case.step.value, case.scenario.line);
            let name = format!("on {}::{step} can fail (line {line})", way.name);
            trials.push(guard(&name, move || case.fails_as_meant(way)));
        }
    }
    let name = "every check and every blank is tried wrong";
    trials.push(guard(name, move || nothing_is_left_out_of(&cases)));
    Ok(trials)
}

impl Case {
    fn of(scenario: Scenario) -> Result<Self> {
        let calls = scenario.calls().map_err(|it| anyhow!("{it}"))?;
        let marked = calls.iter().find(|it| it.step.keyword.trim() == "But");
        let call = marked.or(calls.last()).context("There is no step.")?;
        let is_tagged = |ordinal: &&str| scenario.tags.iter().any(|tag| tag == ordinal);
        Ok(Self {
            step: call.step.clone(),
            definition: call.definition,
            blank: ORDINALS.iter().position(is_tagged).unwrap_or(0),
            scenario,
        })
    }

    /// A check is run even on a driver that lacks its tags, as it would be if they were forgotten.
    fn is_tried_on(&self, way: &Way) -> bool {
        self.definition.kind == StepType::Then || self.scenario.fits(way)
    }

    /// Either a check sees what came of the wrong value, or the message names it.
    fn fails_as_meant(&self, way: &'static Way) -> Result<()> {
        let Err(failure) = self.scenario.run(way) else {
            bail!("it passed")
        };
        let mut places = [&self.step].into_iter().chain(self.scenario.steps.last());
        let is_in_place = places.any(|step| failure.step.ends_with(&step.value));
        let is_named = match self.definition.expression.blanks_in(&self.step.value) {
            Some(blanks) if self.blank < blanks.len() => {
                failure.message.contains(&blanks[self.blank])
            }
            // A drawing is too long to be quoted.
            _ => self.definition.kind == StepType::Given,
        };
        let is_as_meant = is_in_place && (is_named || failure.message.starts_with("Expected: "));
        ensure!(
            is_as_meant || !self.scenario.fits(way),
            "it failed for another reason:\n{failure}"
        );
        Ok(())
    }
}

fn nothing_is_left_out_of(cases: &[Case]) -> Result<()> {
    let mut missing = Vec::new();
    for definition in DEFINITIONS.iter() {
        let expression = &definition.expression;
        let blanks = expression.to_string().matches('{').count();
        let is_owed_one = definition.kind == StepType::Then || expression.takes_a_drawing();
        let tried = cases
            .iter()
            .filter(|it| std::ptr::eq(it.definition, definition));
        let tried = Vec::from_iter(tried.map(|it| it.blank));
        for blank in (0..blanks.max(is_owed_one.into())).filter(|it| !tried.contains(it)) {
            missing.push(format!("{expression}, in blank {}", blank + 1));
        }
    }
    ensure!(missing.is_empty(), "{WRONG} lacks {missing:#?}");
    Ok(())
}

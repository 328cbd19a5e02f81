//! What the tester is told at the end of a run.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::ptr;

use anyhow::Result;

use super::library::Library;
use super::options::Options;
use super::run::{Run, Verdict};
use super::selection::Selection;
use super::stages::{self, stage_of};
use crate::failure::{Failure, printable};
use crate::glossary::NO_SUCH_STEP;

const DEFINE_IT: &str = "`--steps` lists every step. To use your own words, define them in a scenario tagged @step,\n\
    in any file of the run:\n\n  @step\n  Scenario: <who> should be to move\n    Then it is <who>'s turn\n\n";

pub struct Report<'a> {
    pub selection: &'a Selection,
    pub runs: &'a [Run<'a>],
    pub options: &'a Options,
}

impl Report<'_> {
    pub fn has_passed(&self) -> bool {
        let is_warned_off = self.options.strict && !self.selection.warnings.is_empty();
        let has_a_failure = self.runs.iter().any(Run::has_failed);
        self.selection.bad_files.is_empty() && !is_warned_off && !has_a_failure
    }

    /// No scenario was picked, or every one was skipped.
    pub fn has_nothing_to_show(&self) -> bool {
        let is_skipped = |run: &Run| matches!(run.verdict, Verdict::Skipped(_));
        let is_checked = self.options.dry_run && !self.runs.is_empty();
        self.selection.bad_files.is_empty() && !is_checked && self.runs.iter().all(is_skipped)
    }

    fn is_in_stages(&self) -> bool {
        self.options.program.is_some() && !self.options.dry_run
    }

    pub fn print(&self, library: &Library) -> Result<()> {
        let mut text = String::from(if self.runs.is_empty() { "" } else { "\n\n" });
        for (_, complaint) in &self.selection.bad_files {
            text += &format!("FAILED {complaint}\n\n");
        }
        for warning in &self.selection.warnings {
            text += &format!("warning: {warning}\n\n");
        }
        text += &self.skips();
        text += &with_advice_once(&self.failures());
        if self.is_in_stages() {
            text += &stages::progress(self.runs, library)?;
        }
        // Whoever has stopped reading, as `head` does, still wants the exit status.
        writeln!(io::stdout(), "{}", printable(&(text + &self.summary()))).ok();
        Ok(())
    }

    /// The runs of each scenario.
    fn by_scenario(&self) -> impl Iterator<Item = &[Run<'_>]> {
        self.runs.chunk_by(|a, b| ptr::eq(a.scenario, b.scenario))
    }

    /// A line for each scenario and reason.
    fn skips(&self) -> String {
        let mut text = String::new();
        for runs in self.by_scenario() {
            let mut drivers_by_reason = BTreeMap::<&str, Vec<&str>>::new();
            for run in runs {
                if let Verdict::Skipped(reason) = &run.verdict {
                    let drivers = drivers_by_reason.entry(reason).or_default();
                    drivers.extend(run.way.map(|way| way.name));
                }
            }
            let scenario = runs[0].scenario;
            for (reason, drivers) in drivers_by_reason {
                text += &format!("SKIPPED {}: {}", scenario.place(), scenario.name);
                if !drivers.is_empty() {
                    text += &format!(", on {}", drivers.join(", "));
                }
                text += &format!(" ({reason})\n");
            }
        }
        if text.is_empty() { text } else { text + "\n" }
    }

    fn failures(&self) -> String {
        let (mut text, mut told) = (String::new(), HashSet::new());
        for runs in self.by_scenario() {
            let scenario = runs[0].scenario;
            for (failure, drivers) in distinct_failures(runs) {
                // Whoever is writing a game mends one thing at a time.
                let is_brief =
                    self.is_in_stages() && stage_of(scenario).is_some() && !text.is_empty();
                text += &format!("FAILED {}: {}", scenario.place(), scenario.name);
                if !self.is_in_stages() && !drivers.is_empty() {
                    text += &format!("\non {}", drivers.join(", "));
                }
                text += &if is_brief {
                    "\n".to_owned()
                } else if !told.insert(failure.gist()) {
                    // As when a background is at fault.
                    format!("\nAs above, at {}\n\n", failure.step)
                } else if scenario.file.exists() {
                    format!("\n{failure}\n\n")
                } else {
                    // It is built in, so there is no file to read it in.
                    format!("\n{}{failure}\n\n", scenario.listing())
                };
            }
        }
        if text.is_empty() || text.ends_with("\n\n") {
            return text;
        }
        text + "\n"
    }

    fn summary(&self) -> String {
        let (mut passed, mut failed, mut matched, mut skipped, mut to_come) = (0, 0, 0, 0, 0);
        for runs in self.by_scenario() {
            if runs.iter().any(Run::has_failed) {
                failed += 1;
            } else if runs
                .iter()
                .any(|run| matches!(run.verdict, Verdict::ToCome))
            {
                to_come += 1;
            } else if runs
                .iter()
                .any(|run| matches!(run.verdict, Verdict::Matched))
            {
                matched += 1;
            } else if runs.iter().any(Run::has_passed) {
                passed += 1;
            } else {
                skipped += 1;
            }
        }
        let mut summary = match self.options.dry_run {
            true => format!("Scenarios: {matched} matched, {failed} failed"),
            false => format!("Scenarios: {passed} passed, {failed} failed"),
        };
        for (count, words) in [(to_come, "to come"), (skipped, "skipped")] {
            if count > 0 {
                summary += &format!(", {count} {words}");
            }
        }
        if let warnings @ 1.. = self.selection.warnings.len() {
            summary += &format!(". Warnings: {warnings}");
            if self.options.strict {
                summary += ", which --strict does not allow";
            }
        }
        if let bad @ 1.. =
            HashSet::<&PathBuf>::from_iter(self.selection.bad_files.iter().map(|(file, _)| file))
                .len()
        {
            summary += &format!(". Files with mistakes: {bad}");
        }
        summary + "."
    }
}

/// Offers the same steps only once, however often an unknown one is used.
fn with_advice_once(failures: &str) -> String {
    let Some((before, unknown_steps)) = failures.split_once(NO_SUCH_STEP) else {
        return failures.to_owned();
    };
    let (mut text, mut offered) = (before.to_owned(), HashSet::new());
    for part in unknown_steps.split(NO_SUCH_STEP) {
        let (offer, rest) = part.split_at(part.find("\nAt ").unwrap_or(0));
        text += NO_SUCH_STEP;
        if offered.insert(offer) {
            text += offer;
        }
        text += rest;
    }
    text + DEFINE_IT
}

/// Each with the drivers that met it.
fn distinct_failures<'a>(runs: &'a [Run]) -> Vec<(&'a Failure, Vec<&'static str>)> {
    let mut distinct: Vec<(&Failure, Vec<_>)> = Vec::new();
    for (failure, way) in runs.iter().filter_map(|it| Some((it.failure()?, it.way))) {
        let driver = way.map(|way| way.name);
        match distinct.iter_mut().find(|it| it.0.gist() == failure.gist()) {
            Some((_, drivers)) => drivers.extend(driver),
            None => distinct.push((failure, Vec::from_iter(driver))),
        }
    }
    distinct
}

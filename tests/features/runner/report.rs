//! What the tester is told at the end of a run.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ptr;

use anyhow::Result;

use super::library::Library;
use super::run::{Run, Verdict};
use super::selection::Selection;
use super::stages::{self, stage_of};
use crate::failure::{Failure, printable};

pub struct Report<'a> {
    pub selection: &'a Selection,
    pub runs: &'a [Run<'a>],
    pub is_in_stages: bool,
}

impl Report<'_> {
    pub fn has_passed(&self) -> bool {
        self.selection.bad_files.is_empty() && self.runs.iter().all(Run::has_passed)
    }

    pub fn print(&self, library: &Library) -> Result<()> {
        let mut text = String::from(if self.runs.is_empty() { "" } else { "\n\n" });
        for (_, complaint) in &self.selection.bad_files {
            text += &format!("FAILED {complaint}\n\n");
        }
        text += &self.warnings();
        text += &self.failures();
        if self.is_in_stages {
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

    /// Each once, however many drivers or examples met it.
    fn warnings(&self) -> String {
        let mut warnings = Vec::new();
        for run in self.runs {
            let Verdict::Passed(unchecked) = &run.verdict else {
                continue;
            };
            for refused in unchecked {
                let warning = format!("warning: no step checks that {refused}\n\n");
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
        }
        warnings.concat()
    }

    fn failures(&self) -> String {
        let (mut text, mut told) = (String::new(), HashSet::new());
        for runs in self.by_scenario() {
            let scenario = runs[0].scenario;
            for (failure, drivers) in distinct_failures(runs) {
                // Whoever is writing a game mends one thing at a time.
                let is_brief =
                    self.is_in_stages && stage_of(scenario).is_some() && !text.is_empty();
                text += &format!("FAILED {}: {}", scenario.place(), scenario.name);
                if !self.is_in_stages {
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
        let (mut passed, mut failed, mut skipped) = (0, 0, 0);
        for runs in self.by_scenario() {
            match runs.iter().find(|run| !run.has_passed()) {
                None => passed += 1,
                Some(run) if matches!(run.verdict, Verdict::Skipped) => skipped += 1,
                Some(_) => failed += 1,
            }
        }
        let mut summary = format!("Scenarios: {passed} passed, {failed} failed");
        let unfit = self.selection.scenarios.len() - passed - failed - skipped;
        for (count, words) in [(skipped, "to come"), (unfit, "for other drivers")] {
            if count > 0 {
                summary += &format!(", {count} {words}");
            }
        }
        if let bad @ 1.. = self.selection.bad_files.len() {
            summary += &format!(". Files refused: {bad}");
        }
        summary + "."
    }
}

/// Each with the drivers that met it.
fn distinct_failures<'a>(runs: &'a [Run]) -> Vec<(&'a Failure, Vec<&'static str>)> {
    let mut distinct: Vec<(&Failure, Vec<_>)> = Vec::new();
    for (failure, way) in runs.iter().filter_map(|it| Some((it.failure()?, it.way))) {
        match distinct.iter_mut().find(|it| it.0.gist() == failure.gist()) {
            Some((_, drivers)) => drivers.push(way.name),
            None => distinct.push((failure, vec![way.name])),
        }
    }
    distinct
}

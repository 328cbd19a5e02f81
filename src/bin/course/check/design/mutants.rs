//! Asks `cargo mutants` for the small changes that it would make to the core.
//!
//! It only lists them. They are built and tested on the runner's own bench, as its own changes are.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Examiner;
use super::changes::Change;
use super::source::{core_files, holds_no_rule};
use crate::files::Files;

#[derive(Deserialize)]
pub struct Mutant {
    pub name: String,
    file: String,
    span: Span,
    replacement: String,
    function: Option<Function>,
}

#[derive(Deserialize)]
struct Function {
    span: Span,
}

#[derive(Deserialize)]
struct Span {
    start: Point,
    end: Point,
}

/// Both count from 1.
#[derive(Deserialize)]
struct Point {
    line: usize,
    column: usize,
}

impl Examiner<'_> {
    /// Some of them do not compile.
    pub fn mutants(&mut self) -> Result<Vec<Mutant>> {
        let mut cargo = self.bench.cargo(self.theirs)?;
        let version = cargo.args(["mutants", "--version"]).output()?;
        ensure!(
            version.status.success(),
            "this step needs `cargo mutants`. Install it with `cargo install cargo-mutants --locked`"
        );
        let core = core_files(self.theirs);
        let output = (self.bench.cargo(self.theirs)?)
            .args(["mutants", "--list", "--json", "--no-config", "--no-shuffle"])
            .args(core.iter().map(|file| format!("--file={file}")))
            .output()?;
        ensure!(
            output.status.success(),
            "`cargo mutants` failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let mutants = serde_json::from_slice(&output.stdout);
        mutants.context("cannot read the list of `cargo mutants`; update it")
    }

    /// Its mutants of every function that could hold a rule. Constants are left to `changes::in_rust`.
    pub fn changes_by_cargo_mutants(&mut self) -> Result<Vec<Change>> {
        let mut mutants = self.mutants()?;
        mutants.retain(|it| !it.function(self.theirs).is_none_or(holds_no_rule));
        mutants.iter().map(|it| it.change(self.theirs)).collect()
    }
}

impl Mutant {
    pub fn change(&self, code: &Files) -> Result<Change> {
        let range = code.get(&self.file).and_then(|text| self.span.within(text));
        Ok(Change {
            file: self.file.clone(),
            range: range.with_context(|| self.name.clone())?,
            put: self.replacement.clone(),
        })
    }

    /// The text of the function that it changes.
    fn function<'a>(&self, code: &'a Files) -> Option<&'a str> {
        let text = code.get(&self.file)?;
        text.get(self.function.as_ref()?.span.within(text)?)
    }
}

impl Span {
    fn within(&self, text: &str) -> Option<Range<usize>> {
        let offset = |point: &Point| {
            let mut lines = text.split_inclusive('\n');
            let above: usize = lines.by_ref().take(point.line - 1).map(str::len).sum();
            let before = lines.next()?.chars().take(point.column - 1);
            Some(above + before.map(char::len_utf8).sum::<usize>())
        };
        Some(offset(&self.start)?..offset(&self.end)?)
    }
}

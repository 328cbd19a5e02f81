//! Has `cargo mutants` change the core in many small ways, and asks who notices: the learner's
//! tests, and the program's users.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::Examiner;
use super::nudges::Change;
use super::own_tests::Selection;
use super::source::{core_files, holds_no_rule, is_only_an_operator, left_outside};
use crate::check::{Outcome, Problem, Share};
use crate::design::Reliance;
use crate::files::{self, Files};

/// One mutant in so many may survive, since some change nothing that could be seen.
const SPARED: usize = 10;

#[derive(Deserialize)]
pub struct Mutant {
    name: String,
    file: String,
    span: Span,
    replacement: String,
    function: Option<Function>,
    #[serde(skip)]
    is_caught: bool,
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
    pub fn tested(&mut self, least: usize) -> Result<Option<Problem>> {
        if let Some(problem) = self.obstacle_to_mutants(&self.marked())? {
            return Ok(Some(problem));
        }
        let mutants = self.mutants()?;
        let (all, advice) = (mutants.len(), self.too_many_missed(&mutants));
        if all < least {
            return Ok(Some(Problem::Unmet(format!(
                "The core does too little: `cargo mutants` finds {all} ways to change it, and the rules\n\
                 make at least {least}. Move the decisions out of the program and into the library."
            ))));
        }
        Ok(advice.map(Problem::Unmet))
    }

    /// Mutants show nothing if some are skipped, or if a test fails without any.
    pub fn obstacle_to_mutants(&mut self, code: &Files) -> Result<Option<Problem>> {
        if code.values().any(|text| text.contains("mutants::skip")) {
            let advice = "Take out `mutants::skip`: it hides a part of the core from this step.";
            return Ok(Some(Problem::Unmet(advice.into())));
        }
        Ok(match self.bench.test(code, &["--tests"], "")? {
            Outcome::Passed | Outcome::NoneRan => None,
            outcome => Some(Problem::Test(outcome)),
        })
    }

    /// Notes how many were caught, and gives advice if that is too few.
    pub fn too_many_missed(&mut self, mutants: &[Mutant]) -> Option<String> {
        let missed = Vec::from_iter(mutants.iter().filter(|it| !it.is_caught));
        let (all, allowed) = (mutants.len(), mutants.len() / SPARED);
        let part = all - missed.len();
        self.figures.mutants_caught = Some(Share { part, all });
        let list = String::from_iter(missed.iter().map(|it| format!("  - {}\n", it.name)));
        (missed.len() > allowed).then(|| {
            format!(
                "Of {all} small changes to your core, no test of yours noticed these {}:\n{list}\
                 At most {allowed} may get through. For each, test a case whose answer it would change.",
                missed.len()
            )
        })
    }

    pub fn used(&mut self, reliance: &Reliance) -> Result<Option<Problem>> {
        let (by, not_by, least) = (&reliance.by, reliance.not_by.as_deref(), reliance.least);
        if let Some((rule, file)) = left_outside(self.theirs, &reliance.moved) {
            return Ok(Some(Problem::Unmet(format!(
                "This rule is still in {file}: `{rule}`.\nMove it into the library, and call it there."
            ))));
        }
        note!("  Playing {by} with changes to the core");
        let mut noticed = 0;
        for mutant in self.mutants()? {
            if mutant
                .function(self.theirs)
                .is_some_and(is_only_an_operator)
            {
                continue;
            }
            let code = mutant.change(self.theirs)?.made_to(self.theirs);
            let builds = self.bench.errors(&code, &["build", "--bins"])?.is_none();
            if builds && self.mismatch(by)?.is_some() {
                let other = not_by.map(|file| self.mismatch(file)).transpose()?;
                noticed += usize::from(other.flatten().is_none());
            }
            if noticed >= least {
                return Ok(None);
            }
        }
        let alone = if not_by.is_some() {
            " and no others"
        } else {
            ""
        };
        Ok(Some(Problem::Unmet(format!(
            "At least {least} changes to your core should spoil the sessions of {by}{alone}.\n\
             {noticed} did, not counting any in a function such as `a + b`, which holds no rule.\n\
             So the rules are still in the program. Move them into the library, and call them there."
        ))))
    }

    /// With a comment at the end of each file of the core, so that a test which only compares the
    /// source's text fails at once, and does not pass for one that catches every mutant.
    pub fn marked(&self) -> Files {
        let mut code = self.theirs.clone();
        for file in core_files(self.theirs) {
            *code.entry(file).or_default() += "\n// Under examination.\n";
        }
        code
    }

    /// Those that compile, as all of the learner's tests saw them.
    fn mutants(&mut self) -> Result<Vec<Mutant>> {
        let record = self.project.finding(self.theirs, &"mutants")?;
        if !record.exists() {
            let report = self.run_cargo_mutants(self.marked(), &["--cargo-arg=--tests".into()])?;
            fs::write(&record, report)?;
        }
        read_report(&record)
    }

    /// Those that compile, as the tests that need only the core saw them.
    pub fn mutants_of_the_core_alone(&mut self) -> Result<Vec<Mutant>> {
        let code = self.core_alone();
        let record = self.project.finding(&code, &"mutants of the core alone")?;
        if !record.exists() {
            let Selection { targets, skipped } = self.select(&code)?;
            let mut arguments =
                Vec::from_iter(targets.iter().map(|it| format!("--cargo-arg={it}")));
            if targets.is_empty() {
                // No test counts, so none is run, and every mutant that compiles is missed.
                arguments.extend(["--cargo-arg=--lib", "--", "--no-run"].map(String::from));
            } else {
                arguments.extend(["--", "--", "--exact"].map(String::from));
                arguments.extend(skipped.iter().map(|test| format!("--skip={test}")));
            }
            fs::write(&record, self.run_cargo_mutants(code, &arguments)?)?;
        }
        read_report(&record)
    }

    /// Its mutants of every function that could hold a rule. Constants are left to the nudges.
    pub fn changes_by_cargo_mutants(&mut self) -> Result<Vec<Change>> {
        let mut mutants = self.mutants_of_the_core_alone()?;
        mutants.retain(|it| !it.function(self.theirs).is_none_or(holds_no_rule));
        mutants.iter().map(|it| it.change(self.theirs)).collect()
    }

    fn run_cargo_mutants(&mut self, code: Files, choice_of_tests: &[String]) -> Result<String> {
        let folder = self.bench.target_folder.clone();
        let version = self
            .bench
            .cargo(&code)?
            .args(["mutants", "--version"])
            .output()?;
        ensure!(
            version.status.success(),
            "this step needs `cargo mutants`. Install it with `cargo install cargo-mutants --locked`"
        );
        note!("  Running cargo mutants on your core, which takes a minute or so");
        let report = folder.join("mutants.out/outcomes.json");
        fs::remove_file(&report).ok();
        let output = (self.bench.cargo(&code)?)
            .args([
                "mutants",
                "--in-place",
                "--no-config",
                "--no-shuffle",
                "--cap-lints=false",
            ])
            .arg(format!(
                "--minimum-test-timeout={}",
                self.bench.patience.as_secs()
            ))
            .args(
                core_files(&code)
                    .iter()
                    .map(|file| format!("--file={file}")),
            )
            .arg("--output")
            .arg(folder)
            .args(choice_of_tests)
            .output()?;
        // It gives 2 if a mutant was missed, and 3 if one made the tests hang.
        ensure!(
            matches!(output.status.code(), Some(0 | 2 | 3)),
            "`cargo mutants` failed:\n{}",
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        );
        // Where it finds nothing to change, it writes no report.
        Ok(files::read(&report).unwrap_or("{}".into()))
    }
}

fn read_report(record: &Path) -> Result<Vec<Mutant>> {
    let report: Value = serde_json::from_str(&files::read(record)?)?;
    let mut mutants = Vec::new();
    for outcome in report["outcomes"].as_array().into_iter().flatten() {
        let is_caught = match outcome["summary"].as_str() {
            Some("CaughtMutant" | "Timeout") => true,
            Some("MissedMutant") => false,
            _ => continue,
        };
        let mutant = Mutant::deserialize(&outcome["scenario"]["Mutant"]);
        let mutant = mutant.context("cannot read the report of `cargo mutants`; update it")?;
        mutants.push(Mutant {
            is_caught,
            ..mutant
        });
    }
    Ok(mutants)
}

impl Mutant {
    fn change(&self, code: &Files) -> Result<Change> {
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

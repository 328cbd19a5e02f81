//! `tictactoe-scenarios`: runs the scenarios that a tester picks, and reports on them.

mod junit;
pub mod library;
mod options;
mod report;
mod run;
mod selection;
mod stages;

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gherkin::StepType;

use crate::failure::printable;
use crate::game;
use crate::glossary::DEFINITIONS;
use library::Library;
pub use options::Options;
use report::Report;
use selection::Selection;

/// The status of a failed `cargo test`.
const FAILED: u8 = 101;

pub fn exit_code(has_passed: Result<bool>) -> ExitCode {
    match has_passed {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(error) => eprintln!("error: {}", printable(&format!("{error:#}"))),
    }
    ExitCode::from(FAILED)
}

/// Returns whether everything passed.
pub fn run(options: &Options, library: &Library) -> Result<bool> {
    if options.steps {
        // Whoever has stopped reading, as `head` does, has seen enough.
        write!(io::stdout(), "{}", list_of_steps()).ok();
        return Ok(true);
    }
    // A report of an earlier run must not be taken for this one's.
    let write_junit = |xml: &str| match &options.junit {
        Some(file) => {
            fs::create_dir_all(file.parent().unwrap_or(file)).ok();
            fs::write(file, xml).with_context(|| format!("cannot write {}", file.display()))
        }
        None => Ok(()),
    };
    write_junit("")?;
    let ways = options.ways()?;
    ensure!(
        options.program.is_some() || game::binary().exists(),
        "there is no {}; keep the game and its runner in one folder",
        game::binary().display()
    );
    let selection = Selection::make(options, library)?;
    let runs = match options.program {
        Some(_) => stages::run(&selection.scenarios, ways[0], options.strict),
        None => run::all(&selection.scenarios, &ways, options.strict),
    };
    let report = Report {
        selection: &selection,
        runs: &runs,
        is_in_stages: options.program.is_some(),
    };
    write_junit(&junit::xml(&report))?;
    report.print(library)?;
    ensure!(
        !runs.is_empty() || !selection.bad_files.is_empty(),
        "no scenario ran, as none has these tags and fits these drivers"
    );
    Ok(report.has_passed())
}

fn list_of_steps() -> String {
    let mut list = String::new();
    for kind in [StepType::Given, StepType::When, StepType::Then] {
        for step in DEFINITIONS.iter().filter(|step| step.kind == kind) {
            list += &format!("{kind:?} {}\n", step.expression);
            list += &format!("    {kind:?} {}\n", step.example);
        }
        list += "\n";
    }
    list + "Under a step that ends in a colon, draw a board, with a row such as | X | . | O | on each line.\n"
}

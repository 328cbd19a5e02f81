//! `tictactoe-scenarios`: runs the scenarios that a tester picks, and reports on them.

mod junit;
pub mod library;
mod options;
mod report;
mod run;
mod selection;
mod stages;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gherkin::StepType;
use tictactoe::adapters::harness::game;

use crate::failure::printable;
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
    if let Some(folder) = &options.export {
        let count = library.export(folder)?;
        writeln!(io::stdout(), "Wrote {count} files to {}.", folder.display()).ok();
        return Ok(true);
    }
    let ways = options.ways()?;
    ensure!(
        options.program.is_some() || game::binary().exists(),
        "there is no {}; keep the game and its runner in one folder",
        game::binary().display()
    );
    if let Some(file) = &options.junit {
        junit::ensure_replaceable(file)?;
    }
    let selection = Selection::make(options, library)?;
    let runs = match options.program {
        Some(_) => stages::run(&selection.scenarios, ways[0], options),
        None => run::all(&selection.scenarios, &ways, options),
    };
    let report = Report {
        selection: &selection,
        runs: &runs,
        options,
    };
    report.print(library)?;
    if let Some(file) = &options.junit {
        junit::save(&report, file).with_context(|| format!("cannot write {}", file.display()))?;
    }
    ensure!(
        !report.has_nothing_to_show(),
        "no scenario ran, as none has this name and these tags, and fits these drivers"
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

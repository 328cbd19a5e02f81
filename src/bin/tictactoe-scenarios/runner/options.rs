//! The command line.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser};
use gherkin::tagexpr::TagOperation;

use crate::driver::Way;
use crate::drivers::WAYS;
use crate::program;

const BROWSER: &str = "browser";

/// An empty expression, as a script passes for a variable that is not set, picks everything.
type Tags = Option<TagOperation>;

/// Runs tic-tac-toe scenarios on every way of playing that they fit.
///
/// To get a first scenario, play a game with `tictactoe --scenario first.feature`.
#[derive(Parser)]
#[command(name = "tictactoe-scenarios", version)]
pub struct Options {
    /// Feature files or folders. With :LINE, only the scenario or the example there [default: features/ here, or else the project's own]
    #[arg(value_name = "PATH[:LINE]")]
    pub paths: Vec<String>,

    /// Only this driver. Can be given more than once
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = driver_names())]
    driver: Vec<String>,

    /// Only the scenarios whose tags fit, as in "@smoke and not (@online or @slow)"
    #[arg(long, short, value_name = "EXPRESSION", value_parser = tag_expression)]
    pub tags: Vec<Tags>,

    /// List every step, with an example of each
    #[arg(long)]
    pub steps: bool,

    /// Only the scenarios whose name contains this text. Can be given more than once
    #[arg(long, short, value_name = "TEXT")]
    pub name: Vec<String>,

    /// Write the project's own scenarios into this new folder, and run nothing
    #[arg(long, value_name = "FOLDER")]
    pub export: Option<PathBuf>,

    /// Read every file and match every step, but play nothing
    #[arg(long)]
    pub dry_run: bool,

    /// Stop at the first failure
    #[arg(long)]
    pub fail_fast: bool,

    /// Fail the run on any warning too
    #[arg(long)]
    pub strict: bool,

    /// Also write the results there, as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Test this command in place of `tictactoe --output json`. With `--tags @rules`, this is the kata
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    pub program: Option<String>,
}

impl Options {
    pub fn wants_the_browser(&self) -> bool {
        self.program.is_none() && self.driver.iter().any(|name| name == BROWSER)
    }

    pub fn ways(&self) -> Result<Vec<&'static Way>> {
        if let Some(command) = &self.program {
            ensure!(
                self.driver.iter().all(|name| name == "json"),
                "--program takes the place of the json driver, so leave out --driver"
            );
            return Ok(vec![program::way(command)]);
        }
        ensure!(
            cfg!(feature = "browser-tests") || !self.wants_the_browser(),
            "this runner has no browser driver; install it with --features scenarios,browser-tests"
        );
        let is_chosen =
            |way: &&Way| self.driver.is_empty() || self.driver.contains(&way.name.into());
        Ok(WAYS.iter().filter(is_chosen).collect())
    }
}

fn driver_names() -> PossibleValuesParser {
    let built = WAYS.iter().map(|way| way.name);
    PossibleValuesParser::new(built.filter(|&name| name != BROWSER).chain([BROWSER]))
}

fn tag_expression(text: &str) -> Result<Tags, &'static str> {
    let tidy = Vec::from_iter(text.split_whitespace()).join(" ");
    if tidy.is_empty() {
        return Ok(None);
    }
    tidy.parse().map(Some).or(Err(
        "write each tag with its @, and join them with and, or, not and brackets",
    ))
}

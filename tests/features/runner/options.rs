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

/// Runs scenarios on every driver that they fit. See docs/features.md.
#[derive(Parser)]
#[command(bin_name = "cargo scenarios")]
pub struct Options {
    /// Feature files or folders. With :LINE, only the scenario or the example there [default: features/]
    #[arg(value_name = "PATH[:LINE]")]
    pub paths: Vec<String>,

    /// Only this driver. Can be given more than once
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = driver_names())]
    driver: Vec<String>,

    /// Only the scenarios whose tags fit, as in "@smoke and not (@online or @slow)"
    #[arg(long, short, value_name = "EXPRESSION", value_parser = tag_expression)]
    pub tags: Vec<TagOperation>,

    /// Also write the results there, as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Test this command in place of `tictactoe --output json`. See docs/kata.md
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
        let is_chosen =
            |way: &&Way| self.driver.is_empty() || self.driver.contains(&way.name.into());
        Ok(WAYS.iter().filter(is_chosen).collect())
    }
}

fn driver_names() -> PossibleValuesParser {
    let built = WAYS.iter().map(|way| way.name);
    PossibleValuesParser::new(built.filter(|&name| name != BROWSER).chain([BROWSER]))
}

fn tag_expression(text: &str) -> Result<TagOperation, &'static str> {
    let tidy = Vec::from_iter(text.split_whitespace()).join(" ");
    tidy.parse().or(Err(
        "write each tag with its @, and join them with and, or, not and brackets",
    ))
}

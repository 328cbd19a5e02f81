//! Reading a feature file as people save it, and saying where it stops being Gherkin.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cucumber::feature::Ext as _;
use cucumber::gherkin::{Feature, GherkinEnv};
use cucumber::{Parser, cli, parser};
use futures::stream;

const GHERKIN: &str = "A file begins with `Feature:`, and a scenario with `Scenario:` or \
    `Background:`, each with its colon.\nA step begins with Given, When, Then, And or But.";

pub fn read(file: &Path) -> Result<Feature> {
    let text = fs::read_to_string(file).context("cannot read it as UTF-8 text")?;
    let lines = Vec::from_iter(text.trim_start_matches('\u{feff}').lines());
    let mut feature = parse(&lines).with_context(|| format!("{}.\n{GHERKIN}", fault(&lines)))?;
    feature.path = Some(file.to_owned());
    Ok(feature.expand_examples()?)
}

fn parse(lines: &[&str]) -> Option<Feature> {
    Feature::parse(lines.join("\n"), GherkinEnv::default()).ok()
}

/// The parser's own error is often a line too late, so this finds how much of the file it accepts.
fn fault(lines: &[&str]) -> String {
    let accepted = (0..lines.len()).rfind(|&count| parse(&lines[..count]).is_some());
    let numbered = (1..).zip(lines.iter().map(|line| line.trim()));
    numbered
        .skip(accepted.unwrap_or(0))
        .find(|(_, line)| !line.is_empty() && !line.starts_with(['#', '@']))
        .map_or("the file ends too soon".to_owned(), |(number, line)| {
            format!("cannot read line {number}, {line:?}")
        })
}

/// Hands `cucumber` a feature that has been read already.
pub struct AlreadyRead;

impl Parser<Feature> for AlreadyRead {
    type Cli = cli::Empty;
    type Output = stream::Iter<std::iter::Once<parser::Result<Feature>>>;

    fn parse(self, feature: Feature, _: Self::Cli) -> Self::Output {
        stream::iter(std::iter::once(Ok(feature)))
    }
}

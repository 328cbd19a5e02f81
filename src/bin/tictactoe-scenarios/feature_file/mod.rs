//! From feature files to scenarios. A file that has a line which would be ignored is refused.

mod outline;
mod oversights;
pub mod phrases;
mod pieces;
mod source;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gherkin::{Background, Feature, Rule};
use walkdir::{DirEntry, WalkDir};

use crate::scenario::Scenario;
use crate::tags;
pub use phrases::Phrase;
use source::Source;

const NO_STEPS: &str = "this scenario has no steps; each starts with Given, When, Then, And or But";

/// This file, or the feature files in this folder. A path is shortened if it is in the current one.
pub fn find(path: &Path) -> Result<Vec<PathBuf>> {
    ensure!(path.exists(), "there is no {}", path.display());
    let here = std::env::current_dir()?;
    let mut files = Vec::new();
    // Editors keep their locks and copies in hidden files, and Notepad adds `.txt` to a name.
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().to_lowercase();
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !name(entry).starts_with('.');
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_shown) {
        let entry = entry?;
        let is_feature = name(&entry).trim_end_matches(".txt").ends_with(".feature");
        let file = entry.path();
        if !file.is_dir() && (is_feature || entry.depth() == 0) {
            files.push(file.strip_prefix(&here).unwrap_or(file).to_owned());
        }
    }
    ensure!(
        !files.is_empty(),
        "there is no scenario in {}, as it has no .feature file",
        path.display()
    );
    Ok(files)
}

/// All that one file holds.
#[derive(Default)]
pub struct Contents {
    /// As written, with the tester's own steps in them. A placeholder has no steps at all.
    pub scenarios: Vec<Scenario>,
    pub phrases: Vec<Phrase>,
    pub warnings: Vec<String>,
}

pub fn load(file: &Path) -> Result<Contents> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    contents(file, &bytes)
}

/// With plain steps in the place of the tester's own.
pub fn ready(mut scenario: Scenario, phrases: &[Phrase]) -> Result<Scenario> {
    let place = scenario.place();
    let mut description = scenario.description.lines().map(str::trim);
    if let Some(line) = description.find(|line| phrases::is_one(line, phrases)) {
        bail!("{place}: {line:?} {}", oversights::TAKEN_FOR_A_DESCRIPTION);
    }
    ensure!(!scenario.steps.is_empty(), "{place}: {NO_STEPS}");
    phrases::expand(&mut scenario, phrases)?;
    Ok(scenario)
}

pub fn contents(file: &Path, bytes: &[u8]) -> Result<Contents> {
    let source = Source::decode(file, bytes)?;
    let mut contents = Contents::default();
    if source.has_only_comments() {
        contents
            .warnings
            .push(format!("{} has no feature in it", file.display()));
        return Ok(contents);
    }
    let feature = source.parse()?;
    oversights::check(&source, &feature)?;
    if feature.scenarios.is_empty() && feature.rules.is_empty() {
        let warning = source.at(
            feature.position.line,
            "there is no scenario in this feature",
        );
        contents.warnings.push(warning.to_string());
    }
    let loose = feature.scenarios.iter().map(|written| (None, written));
    let ruled = feature.rules.iter().flat_map(|rule| {
        let scenarios = rule.scenarios.iter();
        scenarios.map(move |written| (Some(rule), written))
    });
    for (rule, written) in loose.chain(ruled) {
        let heading = written.position.line;
        contents
            .warnings
            .extend(oversights::unused_columns(&source, written));
        let rows = match written.steps.is_empty() {
            true => vec![written.clone()],
            false => outline::expand(&source, written)?,
        };
        for row in rows {
            oversights::check_row(&source, heading, &row)?;
            let scenario = assemble(&source, &feature, rule, heading, row);
            tags::check_that_a_driver_fits(&scenario.tags).map_err(|it| source.at(heading, it))?;
            if scenario.tags.iter().any(|tag| tag == phrases::TAG) {
                let phrase = phrase(scenario, written).map_err(|it| source.at(heading, it))?;
                contents.phrases.push(phrase);
            } else {
                contents.scenarios.push(scenario);
            }
        }
    }
    Ok(contents)
}

/// A background is no part of it.
fn phrase(scenario: Scenario, written: &gherkin::Scenario) -> Result<Phrase> {
    ensure!(!written.steps.is_empty(), NO_STEPS);
    ensure!(
        written.examples.is_empty(),
        "a @step takes no examples; its blanks are filled where it is used"
    );
    Phrase::new(Scenario {
        steps: written.steps.clone(),
        ..scenario
    })
}

fn assemble(
    source: &Source,
    feature: &Feature,
    rule: Option<&Rule>,
    heading: usize,
    scenario: gherkin::Scenario,
) -> Scenario {
    let backgrounds = [
        feature.background.as_ref(),
        rule.and_then(|rule| rule.background.as_ref()),
    ];
    let backgrounds: Vec<&Background> = backgrounds.into_iter().flatten().collect();
    let inherited = backgrounds.iter().flat_map(|it| &it.steps);
    let steps = match scenario.steps.is_empty() {
        true => Vec::new(),
        false => Vec::from_iter(inherited.chain(&scenario.steps).cloned()),
    };

    let line = scenario.position.line;
    let last_step = scenario.steps.last().map_or(heading, |it| it.position.line);
    let mut lines = Vec::from_iter(heading..=last_step);
    lines.push(line);
    let mut headings = vec![feature.position.line, heading];
    headings.extend(rule.map(|rule| rule.position.line));
    headings.extend(backgrounds.iter().map(|it| it.position.line));
    headings.extend(scenario.examples.iter().map(|it| it.position.line));
    lines.extend(headings.into_iter().flat_map(|it| source.heading_at(it)));
    lines.extend(steps.iter().map(|step| step.position.line));
    let drawings = steps.iter().flat_map(|step| &step.table);
    let headers = scenario.examples.iter().flat_map(|it| &it.table);
    let rows = drawings.chain(headers).flat_map(|it| source.rows_of(it));
    lines.extend(rows.map(|(line, _)| line));

    let rule_tags = rule.map_or(&[][..], |rule| &rule.tags);
    Scenario {
        file: source.file.clone(),
        line,
        lines,
        headings: Vec::from_iter(
            backgrounds
                .iter()
                .map(|it| it.position.line)
                .chain([heading]),
        ),
        feature: feature.name.clone(),
        rule: rule.map(|rule| rule.name.clone()),
        name: match scenario.examples[..] {
            [] => scenario.name,
            _ => format!("{} (line {line})", scenario.name),
        },
        tags: [&feature.tags, rule_tags, &scenario.tags].concat(),
        description: scenario.description.unwrap_or_default(),
        steps,
        as_written: HashMap::new(),
    }
}

//! From feature files to scenarios. A file that has a line which would be ignored is refused.

mod outline;
mod oversights;
mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gherkin::{Background, Feature, Rule};
use walkdir::{DirEntry, WalkDir};

use crate::scenario::Scenario;
use crate::tags;
use source::Source;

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

pub fn read(file: &Path) -> Result<Vec<Scenario>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    parse(file, &bytes)
}

pub fn parse(file: &Path, bytes: &[u8]) -> Result<Vec<Scenario>> {
    let source = Source::decode(file, bytes)?;
    let feature = source.parse()?;
    oversights::check(&source, &feature)?;
    let mut scenarios = Vec::new();
    let loose = feature.scenarios.iter().map(|written| (None, written));
    let ruled = feature.rules.iter().flat_map(|rule| {
        let scenarios = rule.scenarios.iter();
        scenarios.map(move |written| (Some(rule), written))
    });
    for (rule, written) in loose.chain(ruled) {
        for row in outline::expand(&source, written)? {
            oversights::check_row(&source, &row)?;
            let scenario = assemble(&source, &feature, rule, row);
            let heading = source.line_of(written.span);
            tags::check_that_a_driver_fits(&scenario.tags).map_err(|it| source.at(heading, it))?;
            scenarios.push(scenario);
        }
    }
    Ok(scenarios)
}

fn assemble(
    source: &Source,
    feature: &Feature,
    rule: Option<&Rule>,
    scenario: gherkin::Scenario,
) -> Scenario {
    let backgrounds = [
        feature.background.as_ref(),
        rule.and_then(|rule| rule.background.as_ref()),
    ];
    let backgrounds: Vec<&Background> = backgrounds.into_iter().flatten().collect();
    let inherited = backgrounds.iter().flat_map(|it| &it.steps);
    let steps = Vec::from_iter(inherited.chain(&scenario.steps).cloned());

    let (heading, line) = (source.line_of(scenario.span), scenario.position.line);
    let last_step = scenario.steps.last().map_or(heading, |it| it.position.line);
    let mut lines = Vec::from_iter(heading..=last_step);
    lines.extend([feature.position.line, line]);
    lines.extend(rule.map(|rule| rule.position.line));
    lines.extend(scenario.examples.iter().map(|it| it.position.line));
    lines.extend(steps.iter().map(|step| step.position.line));
    let tables = steps.iter().filter_map(|step| step.table.as_ref());
    lines.extend(tables.flat_map(|table| source.rows_of(table)));

    let rule_tags = rule.map_or(&[][..], |rule| &rule.tags);
    Scenario {
        file: source.file.clone(),
        line,
        lines,
        feature: feature.name.clone(),
        rule: rule.map(|rule| rule.name.clone()),
        name: match scenario.examples[..] {
            [] => scenario.name,
            _ => format!("{} (line {line})", scenario.name),
        },
        tags: [&feature.tags, rule_tags, &scenario.tags].concat(),
        steps,
    }
}

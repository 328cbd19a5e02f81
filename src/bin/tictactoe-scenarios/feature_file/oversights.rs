//! What is legal Gherkin, but cannot be what its author meant, because nothing would read it.

use anyhow::Result;
use gherkin::{Background, Examples, Feature, Scenario, Step, Table};

use super::outline::uses;
use super::source::{HEADINGS, Source};
use crate::glossary::is_step;
use crate::tags;

pub const TAKEN_FOR_A_DESCRIPTION: &str = "would be taken for a description, and never run";

const MARKUP: [char; 6] = ['*', '_', '`', '”', '|', ' '];

/// A column of this name only tells the rows apart, for the reader.
const LABEL: &str = "case";

pub fn check(source: &Source, feature: &Feature) -> Result<()> {
    let file = File(source);
    let line = feature.position.line;
    file.tags(line, &feature.tags)?;
    file.description(line, &feature.description, looks_like_a_step)?;
    file.group(&feature.background, &feature.scenarios)?;
    for rule in &feature.rules {
        let line = rule.position.line;
        file.tags(line, &rule.tags)?;
        file.description(line, &rule.description, looks_like_a_step)?;
        file.group(&rule.background, &rule.scenarios)?;
        file.refuse(rule.scenarios.is_empty(), line, "this rule has no scenario")?;
    }
    Ok(())
}

/// A column may be a note for the reader, so these do not stop the run.
pub fn unused_columns(source: &Source, outline: &Scenario) -> Vec<String> {
    let mut warnings = Vec::new();
    for table in outline.examples.iter().flat_map(|it| &it.table) {
        for column in table.rows.iter().take(1).flatten() {
            if column != LABEL && !uses(&outline.steps, &format!("<{column}>")) {
                let warning = source.at(
                    table.position.line,
                    format!("no step uses <{column}>; if it is only a label, call it <{LABEL}>"),
                );
                warnings.push(warning.to_string());
            }
        }
    }
    warnings
}

/// A line of an outline's description may show itself to be a step only when its blanks are filled.
pub fn check_row(source: &Source, heading: usize, row: &Scenario) -> Result<()> {
    File(source).description(heading, &row.description, is_a_lost_step)
}

struct File<'a>(&'a Source);

impl File<'_> {
    fn refuse(&self, is_wrong: bool, line: usize, complaint: &str) -> Result<()> {
        if is_wrong {
            return Err(self.0.at(line, complaint));
        }
        Ok(())
    }

    fn group(&self, background: &Option<Background>, scenarios: &[Scenario]) -> Result<()> {
        if let Some(background) = background {
            let line = background.position.line;
            let complaint = "a step needs a line of its own, under `Background:`";
            self.refuse(looks_like_a_step(&background.name), line, complaint)?;
            self.description(line, &background.description, is_a_lost_step)?;
            self.steps(&background.steps)?;
        }
        scenarios.iter().try_for_each(|it| self.scenario(it))
    }

    fn scenario(&self, scenario: &Scenario) -> Result<()> {
        let line = scenario.position.line;
        self.tags(line, &scenario.tags)?;
        self.description(line, &scenario.description, is_a_lost_step)?;
        self.steps(&scenario.steps)?;
        if scenario.steps.is_empty() {
            // A placeholder is refused only if it is picked.
            return Ok(());
        }
        let is_outline = ["Scenario Outline", "Scenario Template"].contains(&&*scenario.keyword);
        let complaint = "this outline has no `Examples:`";
        self.refuse(is_outline && scenario.examples.is_empty(), line, complaint)?;
        let mut examples = scenario.examples.iter();
        examples.try_for_each(|it| self.examples(it))
    }

    fn examples(&self, examples: &Examples) -> Result<()> {
        let line = examples.position.line;
        self.tags(line, &examples.tags)?;
        self.description(line, &examples.description, is_a_lost_step)?;
        let Some(table) = examples.table.as_ref().filter(|it| it.rows.len() > 1) else {
            let complaint = "these examples need a header, and at least one row under it";
            return Err(self.0.at(line, complaint));
        };
        self.table(table)?;
        let (header, line) = (&table.rows[0], table.position.line);
        for (index, column) in header.iter().enumerate() {
            let complaint = format!("there are two columns called {column:?}");
            self.refuse(header[..index].contains(column), line, &complaint)?;
        }
        Ok(())
    }

    fn steps(&self, steps: &[Step]) -> Result<()> {
        let mut tables = steps.iter().filter_map(|step| step.table.as_ref());
        tables.try_for_each(|table| self.table(table))
    }

    /// The parser cuts a long row down to the length of the first.
    fn table(&self, table: &Table) -> Result<()> {
        for (line, text) in self.0.rows_of(table) {
            let unescaped = text.replace(r"\\", "").replace(r"\|", "");
            let is_long = unescaped.matches('|').count() > table.row_width() + 1;
            self.refuse(is_long, line, "this row has more cells than the first")?;
        }
        Ok(())
    }

    fn tags(&self, heading: usize, tags: &[String]) -> Result<()> {
        tags.iter().try_for_each(|tag| {
            tags::check_spelling(tag).map_err(|complaint| {
                let above = self.0.lines().take(heading);
                let tagged = above.filter(|(_, text)| text.contains(&format!("@{tag}")));
                let line = tagged.last().map_or(heading, |(line, _)| line);
                self.0.at(line, complaint)
            })
        })
    }

    fn description(
        &self,
        heading: usize,
        description: &Option<String>,
        is_a_step: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let mut below = self.0.lines_after(heading);
        for text in description.iter().flat_map(|it| it.lines()).map(str::trim) {
            // An outline's line is found by what stands before its first blank.
            let is_it = |line: &str| match line.split_once('<') {
                Some((start, _)) => text.starts_with(start),
                None => line == text,
            };
            let found = below.find(|(_, line)| is_it(line));
            let line = found.map_or(heading, |(line, _)| line);
            let advice = match misspelt_heading(text) {
                Some(heading) => format!("Did you mean `{heading}:`?"),
                None if is_a_step(text) => "A step begins with Given, When, Then, And, But or *, \
                    and stands under `Scenario:` or `Background:`."
                    .to_owned(),
                None => continue,
            };
            let complaint = format!("{text:?} {TAKEN_FOR_A_DESCRIPTION}.\n{advice}");
            return Err(self.0.at(line, complaint));
        }
        Ok(())
    }
}

/// Each part of a line that would be a step, if what stands before it were a keyword.
pub fn without_a_keyword(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    // The first word may be a misspelt keyword, and a list's bullet or number may come before it.
    let without_a_bullet = line.trim_start_matches(|it: char| !it.is_alphabetic());
    for text in [line, without_a_bullet] {
        parts.extend(text.split_once(char::is_whitespace).map(|(_, rest)| rest));
    }
    // A step that was pasted from a chat or a wiki may have anything before it, and markup after.
    for keyword in ["Given ", "When ", "Then "] {
        let rest = line.split_once(keyword).map(|(_, rest)| rest);
        parts.extend(rest.map(|it| it.trim_matches(MARKUP)));
    }
    parts
}

fn looks_like_a_step(line: &str) -> bool {
    without_a_keyword(line).into_iter().any(is_step)
}

/// Just above the steps, a line may also have lost its keyword altogether.
fn is_a_lost_step(line: &str) -> bool {
    looks_like_a_step(line) || is_step(line)
}

/// The shorter headings, such as `Rule`, are too like other words to tell.
fn misspelt_heading(line: &str) -> Option<&'static str> {
    let typed = line.split_once(':')?.0.trim().to_lowercase();
    let distance = |heading: &&str| strsim::osa_distance(&typed, &heading.to_lowercase());
    let meant = HEADINGS.into_iter().min_by_key(distance)?;
    let starts_a_scenario = meant.starts_with(['S', 'B']) && meant != "Scenarios";
    (starts_a_scenario && distance(&meant) <= 2).then_some(meant)
}

//! From an outline to a scenario for each row of its examples.

use anyhow::Result;
use gherkin::{Examples, Scenario, Step};

use super::source::Source;

/// One row of examples, with the names of its columns.
struct Row<'a> {
    columns: &'a [String],
    values: &'a [String],
}

/// Each scenario is at the line of its row. One that has no examples stays as it is.
pub fn expand(source: &Source, outline: &Scenario) -> Result<Vec<Scenario>> {
    if outline.examples.is_empty() {
        return Ok(vec![outline.clone()]);
    }
    let mut scenarios = Vec::new();
    let template = Scenario {
        examples: Vec::new(),
        ..outline.clone()
    };
    for examples in &outline.examples {
        let Some(table) = &examples.table else {
            continue;
        };
        let mut header = examples.clone();
        header.table.iter_mut().for_each(|it| it.rows.truncate(1));
        for (values, (line, _)) in table.rows.iter().zip(source.rows_of(table)).skip(1) {
            let columns = &table.rows[0];
            let mut scenario = Row { columns, values }.scenario(source, &template, &header)?;
            scenario.position.line = line;
            scenarios.push(scenario);
        }
    }
    Ok(scenarios)
}

impl Row<'_> {
    fn scenario(&self, source: &Source, outline: &Scenario, from: &Examples) -> Result<Scenario> {
        let mut scenario = outline.clone();
        scenario.tags.extend(from.tags.clone());
        scenario.examples = vec![from.clone()];
        // These are prose, in which `<b>` need not be a blank.
        scenario.name = self.fill(&scenario.name).text;
        scenario.description = scenario.description.map(|text| self.fill(&text).text);
        for step in &mut scenario.steps {
            let line = step.position.line;
            for text in texts_of(step) {
                let filled = self.fill(text);
                if let Some(blank) = filled.blank_without_a_column {
                    return Err(
                        source.at(line, format!("the examples have no column for <{blank}>"))
                    );
                }
                *text = filled.text;
            }
        }
        Ok(scenario)
    }

    fn fill(&self, text: &str) -> Filled {
        let mut filled = Filled::default();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('<') {
            filled.text += before;
            let name = after.split_once('>').map_or("", |(name, _)| name);
            if let Some(column) = self
                .columns
                .iter()
                .position(|it| it == name && !it.is_empty())
            {
                filled.text += &self.values[column];
                rest = &after[name.len() + 1..];
                continue;
            }
            if !name.is_empty() && name.trim() == name {
                filled.blank_without_a_column = Some(name.to_owned());
            }
            filled.text += "<";
            rest = after;
        }
        filled.text += rest;
        filled
    }
}

#[derive(Default)]
struct Filled {
    text: String,
    blank_without_a_column: Option<String>,
}

pub fn uses(steps: &[Step], blank: &str) -> bool {
    let mut texts = steps.iter().flat_map(|step| {
        let cells = step.table.iter().flat_map(|it| it.rows.iter().flatten());
        cells.chain(&step.docstring).chain([&step.value])
    });
    texts.any(|it| it.contains(blank))
}

pub fn texts_of(step: &mut Step) -> impl Iterator<Item = &mut String> {
    let cells = step
        .table
        .iter_mut()
        .flat_map(|it| it.rows.iter_mut().flatten());
    cells.chain(&mut step.docstring).chain([&mut step.value])
}

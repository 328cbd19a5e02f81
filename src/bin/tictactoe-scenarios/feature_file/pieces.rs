//! Parses a file a piece at a time, as the parser's cost grows with the square of what it is given.
//!
//! Each piece after the first begins at the last step of the one before, under made-up headings.

use gherkin::{Background, Feature, GherkinEnv, LineCol, Scenario, Step, Table};

const LINES_IN_A_PIECE: usize = 200;

/// The lines end in newlines. On failure, returns how many of them the parser accepts.
pub fn parse(lines: &[String], language: &str) -> Result<Feature, usize> {
    let (mut whole, mut start, mut length) = (None::<Feature>, 0, LINES_IN_A_PIECE);
    let mut headings = String::new();
    loop {
        let end = lines.len().min(start + length);
        let read = |end: usize| {
            Some((
                end,
                read(&(headings.clone() + &lines[start..end].concat()), language)?,
            ))
        };
        let longest = (start + 1..=end).rev().find_map(read);
        let accepted = longest.as_ref().map_or(start, |(end, _)| *end);
        if let Some((_, mut piece)) = longest {
            shift(&mut piece, start, headings.lines().count());
            if accepted == lines.len() {
                return Ok(join(whole, piece));
            }
            drop_last_headings(&mut piece);
            if let Some((line, next_headings)) = last_step(&piece)
                && line - 1 > start
            {
                whole = Some(join(whole, piece));
                (start, length, headings) = (line - 1, LINES_IN_A_PIECE, next_headings);
                continue;
            }
        }
        if end == lines.len() {
            return Err(accepted);
        }
        length *= 2;
    }
}

pub fn read(text: &str, language: &str) -> Option<Feature> {
    Feature::parse(text, GherkinEnv::new(language).ok()?).ok()
}

/// A piece may end between a heading and its first step. The next piece reads that heading again.
fn drop_last_headings(piece: &mut Feature) {
    let has_no_steps = |scenario: &mut Scenario| scenario.steps.is_empty();
    if let Some(rule) = piece.rules.last_mut() {
        rule.scenarios.pop_if(has_no_steps);
    } else {
        piece.scenarios.pop_if(has_no_steps);
    }
    piece.rules.pop_if(|rule| rule.scenarios.is_empty());
}

/// Its line, and the headings and the step under which it has the same meaning.
fn last_step(feature: &Feature) -> Option<(usize, String)> {
    let scenarios = feature
        .rules
        .last()
        .map_or(&feature.scenarios, |it| &it.scenarios);
    let scenario = scenarios.last()?;
    let last = scenario.steps.last()?;
    let first_of_its_kind = scenario.steps.iter().find(|step| step.ty == last.ty)?;
    let headings = format!(
        "{}: F\n{}: S\n{}step\n",
        feature.keyword, scenario.keyword, first_of_its_kind.keyword
    );
    Some((last.position.line, headings))
}

fn join(whole: Option<Feature>, piece: Feature) -> Feature {
    let Some(mut whole) = whole else {
        return piece;
    };
    let scenarios = match whole.rules.last_mut() {
        Some(rule) => &mut rule.scenarios,
        None => &mut whole.scenarios,
    };
    let mut more = piece.scenarios.into_iter();
    if let (Some(cut), Some(rest)) = (scenarios.last_mut(), more.next()) {
        // The last step was read again, and comes after the made-up one.
        cut.steps.pop();
        cut.steps.extend(rest.steps.into_iter().skip(1));
        cut.examples = rest.examples;
    }
    scenarios.extend(more);
    whole.rules.extend(piece.rules);
    whole
}

/// Gives each part the number of its line in the whole file.
fn shift(piece: &mut Feature, lines_before: usize, made_up_lines: usize) {
    let mut positions = positions_in(&mut piece.background, &mut piece.scenarios);
    for rule in &mut piece.rules {
        positions.push(&mut rule.position);
        positions.extend(positions_in(&mut rule.background, &mut rule.scenarios));
    }
    for position in positions {
        position.line = (position.line + lines_before).saturating_sub(made_up_lines);
    }
}

fn positions_in<'a>(
    background: &'a mut Option<Background>,
    scenarios: &'a mut [Scenario],
) -> Vec<&'a mut LineCol> {
    let mut positions = Vec::new();
    let mut steps = Vec::<&mut Step>::new();
    let mut tables = Vec::<&mut Table>::new();
    if let Some(background) = background {
        positions.push(&mut background.position);
        steps.extend(&mut background.steps);
    }
    for scenario in scenarios {
        positions.push(&mut scenario.position);
        steps.extend(&mut scenario.steps);
        for examples in &mut scenario.examples {
            positions.push(&mut examples.position);
            tables.extend(&mut examples.table);
        }
    }
    for step in steps {
        positions.push(&mut step.position);
        tables.extend(&mut step.table);
    }
    positions.extend(tables.into_iter().map(|table| &mut table.position));
    positions
}

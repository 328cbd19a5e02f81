//! The text of a feature file as people save it, and where it stops being Gherkin.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use gherkin::{Feature, GherkinEnv, Span, Table};

pub const HEADINGS: [&str; 8] = [
    "Background",
    "Example",
    "Examples",
    "Rule",
    "Scenario",
    "Scenario Outline",
    "Scenario Template",
    "Scenarios",
];

const GHERKIN: &str = "A file begins with `Feature:`, and a scenario with `Scenario:` or \
    `Background:`, each with its colon.\nA step begins with Given, When, Then, And, But or *. \
    Each row of a table begins and ends with |, and has as many cells as the first.";

pub struct Source {
    pub file: PathBuf,
    text: String,
}

impl Source {
    pub fn decode(file: &Path, bytes: &[u8]) -> Result<Self> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lines = Vec::from_iter(text.lines().map(for_the_parser));
        uncover_the_language(&mut lines);
        let source = Self {
            file: file.to_owned(),
            text: lines.concat(),
        };
        let is_not_text =
            |line: &str| line.contains('\0') || is_damaged && line.contains('\u{fffd}');
        if let Some((number, _)) = source.lines().find(|(_, line)| is_not_text(line)) {
            return Err(source.at(number, "this line is not UTF-8; save the file as UTF-8"));
        }
        Ok(source)
    }

    pub fn parse(&self) -> Result<Feature> {
        parse(&self.text).ok_or_else(|| match self.first_bad_line() {
            Some((number, line)) => self.at(number, format!("cannot read {line:?}.\n{GHERKIN}")),
            None => {
                let last = self.lines().count().max(1);
                self.at(last, format!("the file ends too soon.\n{GHERKIN}"))
            }
        })
    }

    /// An error that names the file and the line.
    pub fn at(&self, line: usize, complaint: impl Display) -> Error {
        anyhow!("{}:{line}: {complaint}", self.file.display())
    }

    /// Each with its number, and without the space around it.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines().map(str::trim))
    }

    pub fn line_of(&self, span: Span) -> usize {
        self.text[..span.start].matches('\n').count() + 1
    }

    /// The number of the line of each row.
    pub fn rows_of(&self, table: &Table) -> impl Iterator<Item = usize> {
        let from_there = self.lines().skip(self.line_of(table.span) - 1);
        let rows = from_there.filter(|(_, line)| line.starts_with('|'));
        rows.take(table.rows.len()).map(|(number, _)| number)
    }

    /// The parser's own error is often a line too late, so this finds how much of the file it accepts.
    fn first_bad_line(&self) -> Option<(usize, &str)> {
        let mut ends = self.text.rmatch_indices('\n').map(|(end, _)| end + 1);
        let accepted = ends.find(|&end| parse(&self.text[..end]).is_some());
        let count = self.text[..accepted.unwrap_or(0)].lines().count();
        let mut rest = self.lines().skip(count);
        rest.find(|(_, line)| !line.is_empty() && !line.starts_with(['#', '@']))
    }
}

fn parse(text: &str) -> Option<Feature> {
    Feature::parse(text, GherkinEnv::default()).ok()
}

/// The parser knows only plain spaces, and takes a description such as "Rules are..." for a bad
/// heading. A no-break space in front keeps that line from looking like one.
fn for_the_parser(line: &str) -> String {
    let line = line.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\u{200b}".contains(it));
    let line = line.replace('\u{a0}', " ");
    if line.starts_with('|') {
        return double_lone_backslashes(&line) + "\n";
    }
    let mut rests = HEADINGS.iter().filter_map(|it| line.strip_prefix(it));
    let only_looks_like_a_heading =
        rests.clone().next().is_some() && !rests.any(|rest| rest.starts_with(':'));
    let shield = if only_looks_like_a_heading {
        "\u{a0}"
    } else {
        ""
    };
    format!("{shield}{line}\n")
}

/// In a table the parser knows three escapes, and refuses any other backslash.
fn double_lone_backslashes(row: &str) -> String {
    let (mut doubled, mut characters) = (String::new(), row.chars().peekable());
    while let Some(character) = characters.next() {
        doubled.push(character);
        if character == '\\' {
            let escaped = characters.next_if(|next| matches!(next, 'n' | '|' | '\\'));
            doubled.push(escaped.unwrap_or('\\'));
        }
    }
    doubled
}

/// The parser heeds `# language:` only as the first comment, so those above it are emptied.
fn uncover_the_language(lines: &mut [String]) {
    let is_a_comment = |line: &&String| line.trim().is_empty() || line.starts_with('#');
    let mut head = lines.iter().take_while(is_a_comment);
    let names_a_language = |line: &String| {
        let (word, code) = line.split_once(':').unwrap_or_default();
        word.trim_start_matches('#').trim() == "language" && GherkinEnv::new(code.trim()).is_ok()
    };
    if let Some(index) = head.position(names_a_language) {
        lines[..index].fill("\n".to_owned());
    }
}

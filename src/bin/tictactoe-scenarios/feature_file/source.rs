//! The text of a feature file as people save it, and where it stops being Gherkin.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use gherkin::{Feature, GherkinEnv, Table};

use super::pieces;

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

const UNMARKED_UTF_16: &str = "this line has zero bytes, like UTF-16 without a byte-order mark; \
    save the file as UTF-8";

const ENGLISH: &str = "en";

/// In front of a line, it keeps the parser from taking that for a heading.
const SHIELD: &str = "\u{a0}";

pub struct Source {
    pub file: PathBuf,
    /// Each ends in a newline.
    lines: Vec<String>,
    language: String,
}

impl Source {
    pub fn decode(file: &Path, bytes: &[u8]) -> Result<Self> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lines = Vec::from_iter(text.lines().map(for_the_parser));
        let language = take_the_language(&mut lines);
        if language != ENGLISH {
            shield_descriptions(&mut lines, &language);
        }
        let source = Self {
            file: file.to_owned(),
            lines,
            language,
        };
        if let Some(number) = source.first_line_with('\0') {
            return Err(source.at(number, UNMARKED_UTF_16));
        }
        if is_damaged && let Some(number) = source.first_line_with(char::REPLACEMENT_CHARACTER) {
            return Err(source.at(number, "this line is not UTF-8; save the file as UTF-8"));
        }
        Ok(source)
    }

    fn first_line_with(&self, character: char) -> Option<usize> {
        let (number, _) = self.lines().find(|(_, line)| line.contains(character))?;
        Some(number)
    }

    pub fn parse(&self) -> Result<Feature> {
        pieces::parse(&self.lines, &self.language).map_err(|accepted| {
            match self.content_after(accepted) {
                Some((number, line)) => {
                    self.at(number, format!("cannot read {line:?}.\n{GHERKIN}"))
                }
                None => {
                    let last = self.lines().count().max(1);
                    self.at(last, format!("the file ends too soon.\n{GHERKIN}"))
                }
            }
        })
    }

    /// An error that names the file and the line.
    pub fn at(&self, line: usize, complaint: impl Display) -> Error {
        anyhow!("{}:{line}: {complaint}", self.file.display())
    }

    /// Each with its number, and without the space around it.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines_after(0)
    }

    pub fn lines_after(&self, line: usize) -> impl Iterator<Item = (usize, &str)> {
        let rest = self.lines.get(line..).unwrap_or_default();
        (line + 1..).zip(rest.iter().map(|text| text.trim()))
    }

    pub fn has_only_comments(&self) -> bool {
        self.lines().all(|(_, line)| is_a_comment(line))
    }

    /// The number and the text of each row.
    pub fn rows_of(&self, table: &Table) -> impl Iterator<Item = (usize, &str)> {
        let from_there = self.lines_after(table.position.line - 1);
        let rows = from_there.filter(|(_, line)| line.starts_with('|'));
        rows.take(table.rows.len())
    }

    /// The line of a heading, and those of the tags above it.
    pub fn heading_at(&self, line: usize) -> Vec<usize> {
        let above = self.lines[..line - 1].iter().enumerate().rev();
        let above = above.filter(|(_, text)| !is_a_comment(text));
        let tags = above.take_while(|(_, text)| text.starts_with('@'));
        tags.map(|(index, _)| index + 1).chain([line]).collect()
    }

    fn content_after(&self, line: usize) -> Option<(usize, &str)> {
        self.lines_after(line).find(|(_, line)| is_content(line))
    }
}

fn is_a_comment(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with('#')
}

fn is_content(line: &str) -> bool {
    !is_a_comment(line) && !line.starts_with('@')
}

/// The parser knows only plain spaces, and takes a description such as "Rules are..." for a bad
/// heading.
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
        SHIELD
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

/// The parser heeds `# language:` only as the first comment, so it is told the language instead.
fn take_the_language(lines: &mut [String]) -> String {
    let mut head = lines
        .iter()
        .take_while(|line| is_a_comment(line))
        .enumerate();
    let named = head.find_map(|(index, line)| {
        let (word, code) = line.split_once(':')?;
        let names_one = word.trim_start_matches('#').trim() == "language";
        (names_one && GherkinEnv::new(code.trim()).is_ok()).then(|| (index, code.trim().to_owned()))
    });
    let Some((index, language)) = named else {
        return ENGLISH.to_owned();
    };
    lines[..=index].fill("\n".to_owned());
    language
}

/// The parser keeps the headings of other languages to itself, so it is asked about each line.
fn shield_descriptions(lines: &mut [String], language: &str) {
    let mut content = lines.iter_mut().filter(|line| is_content(line));
    let Some(feature) = content.next().cloned() else {
        return;
    };
    let mut scenario = String::new();
    for line in content {
        let under = |heading: &str| pieces::read(&format!("{feature}{heading}{line}"), language);
        match under("") {
            Some(parsed) if !parsed.scenarios.is_empty() => scenario.clone_from(line),
            None if under(&scenario).is_none() => line.insert_str(0, SHIELD),
            _ => {}
        }
    }
}

//! Which scenarios the paths, lines and tags pick.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gherkin::tagexpr::TagOperation;

use super::library::{self, Library, Read};
use super::options::Options;
use crate::feature_file::{self, Phrase, phrases};
use crate::scenario::Scenario;

#[derive(Default)]
pub struct Selection {
    pub scenarios: Vec<Scenario>,
    /// Each with what is wrong in it. They fail the run, but do not stop the other files.
    pub bad_files: Vec<(PathBuf, String)>,
    pub warnings: Vec<String>,
    phrases: Vec<Phrase>,
    files: HashSet<PathBuf>,
    /// Every scenario that was read, picked or not.
    read: Vec<Scenario>,
}

impl Selection {
    pub fn make(options: &Options, library: &Library) -> Result<Self> {
        if options.paths.is_empty() {
            return Self::without_a_path(options, library);
        }
        let mut selection = Self::default();
        for argument in &options.paths {
            let (path, lines) = split_lines(argument);
            let path = Path::new(path);
            ensure!(
                lines.is_empty() || !path.is_dir(),
                "{} is a folder, so it has no lines",
                path.display()
            );
            // A failure of the kata names its place, and that can be given back from any folder.
            let is_the_projects = path.starts_with(library::FOLDER) && library.has(path);
            let files = match is_the_projects && !path.exists() {
                true => library.read(path)?,
                false => library::read_from_disk(path)?,
            };
            selection.add(files, &lines)?;
        }
        Ok(selection.narrowed(options))
    }

    /// The tester's `features/`, or else the project's. The kata is found beside any other scenarios.
    fn without_a_path(options: &Options, library: &Library) -> Result<Self> {
        let folder = Path::new(library::FOLDER);
        let from = |files| -> Result<Self> {
            let mut selection = Self::default();
            selection.add(files, &[])?;
            Ok(selection.narrowed(options))
        };
        if folder.is_dir() {
            let theirs = from(library::read_from_disk(folder)?)?;
            if options.program.is_none() || !theirs.scenarios.is_empty() {
                return Ok(theirs);
            }
        }
        from(library.read(folder)?)
    }

    fn add(&mut self, files: Vec<Read>, lines: &[usize]) -> Result<()> {
        for (file, contents) in files {
            let contents = match contents {
                Ok(contents) => contents,
                Err(error) => {
                    self.bad_files.push((file, format!("{error:#}")));
                    continue;
                }
            };
            // A file may be named twice, and its steps are still defined once.
            if self
                .files
                .insert(file.canonicalize().unwrap_or(file.clone()))
            {
                self.phrases.extend(contents.phrases);
                self.warnings.extend(contents.warnings);
                self.read.extend(contents.scenarios.clone());
            }
            let scenarios = contents.scenarios;
            for &line in lines {
                self.scenarios.extend(at_line(&file, &scenarios, line)?);
            }
            if lines.is_empty() {
                self.scenarios.extend(scenarios);
            }
        }
        Ok(())
    }

    /// Keeps those that have the name and the tags, each once and ready to run.
    fn narrowed(mut self, options: &Options) -> Self {
        self.warn_of_what_is_unused(options);
        let mut places = HashSet::new();
        self.scenarios.retain(|scenario| {
            let mut expressions = options.tags.iter().flatten();
            let file = scenario.file.canonicalize();
            let place = (file.unwrap_or(scenario.file.clone()), scenario.line);
            let is_in_the_name = |text: &String| scenario.name.contains(text);
            let is_named = options.name.is_empty() || options.name.iter().any(is_in_the_name);
            is_named && expressions.all(|it| holds(it, &scenario.tags)) && places.insert(place)
        });
        for scenario in std::mem::take(&mut self.scenarios) {
            let file = scenario.file.clone();
            match feature_file::ready(scenario, &self.phrases) {
                Ok(scenario) => self.scenarios.push(scenario),
                Err(error) => self.bad_files.push((file, format!("{error:#}"))),
            }
        }
        // A mistake in a background is met by each scenario under it.
        self.bad_files.dedup();
        self
    }

    fn warn_of_what_is_unused(&mut self, options: &Options) {
        for tag in options.tags.iter().flatten().flat_map(tags_in) {
            if !self.read.iter().any(|it| it.tags.contains(tag)) {
                self.warnings
                    .push(format!("no scenario has the tag @{tag}"));
            }
        }
        for text in &options.name {
            if !self.read.iter().any(|it| it.name.contains(text)) {
                self.warnings
                    .push(format!("no scenario has {text:?} in its name"));
            }
        }
        self.warnings
            .extend(phrases::strays(&self.phrases, &self.read));
    }
}

fn holds(expression: &TagOperation, tags: &[String]) -> bool {
    match expression {
        TagOperation::Tag(tag) => tags.contains(tag),
        TagOperation::Not(inner) => !holds(inner, tags),
        TagOperation::And(left, right) => holds(left, tags) && holds(right, tags),
        TagOperation::Or(left, right) => holds(left, tags) || holds(right, tags),
    }
}

fn tags_in(expression: &TagOperation) -> Vec<&String> {
    match expression {
        TagOperation::Tag(tag) => vec![tag],
        TagOperation::Not(inner) => tags_in(inner),
        TagOperation::And(left, right) | TagOperation::Or(left, right) => {
            [tags_in(left), tags_in(right)].concat()
        }
    }
}

/// From `mine.feature:3:12`.
fn split_lines(argument: &str) -> (&str, Vec<usize>) {
    let (mut path, mut lines) = (argument, Vec::new());
    while !Path::new(path).exists()
        && let Some((before, last)) = path.rsplit_once(':')
        && let Ok(line) = last.parse()
    {
        lines.insert(0, line);
        path = before;
    }
    (path, lines)
}

fn at_line(file: &Path, scenarios: &[Scenario], line: usize) -> Result<Vec<Scenario>> {
    let there = scenarios.iter().filter(|it| it.lines.contains(&line));
    let there = Vec::from_iter(there.cloned());
    let starts = Vec::from_iter(scenarios.iter().map(|it| it.line.to_string()));
    ensure!(
        !there.is_empty(),
        "there is no scenario at {}:{line}; the lines that have one are {}",
        file.display(),
        starts.join(", ")
    );
    Ok(there)
}

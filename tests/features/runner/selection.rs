//! Which scenarios the paths, lines and tags pick.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gherkin::tagexpr::TagOperation;

use super::options::Options;
use crate::scenario::Scenario;
use crate::{ROOT, feature_file};

#[derive(Default)]
pub struct Selection {
    pub scenarios: Vec<Scenario>,
    /// Each with what is wrong in it. They fail the run, but do not stop the other files.
    pub bad_files: Vec<(PathBuf, String)>,
}

impl Selection {
    pub fn make(options: &Options) -> Result<Self> {
        let mut selection = Self::default();
        if options.paths.is_empty() {
            selection.add(&Path::new(ROOT).join("features"), &[])?;
        }
        for argument in &options.paths {
            let (path, lines) = split_lines(argument);
            selection.add(Path::new(path), &lines)?;
        }
        let mut places = HashSet::new();
        selection.scenarios.retain(|scenario| {
            let has_the_tags = options.tags.iter().all(|it| holds(it, &scenario.tags));
            has_the_tags && places.insert((scenario.file.canonicalize().ok(), scenario.line))
        });
        Ok(selection)
    }

    fn add(&mut self, path: &Path, lines: &[usize]) -> Result<()> {
        ensure!(
            lines.is_empty() || !path.is_dir(),
            "{} is a folder, so it has no lines",
            path.display()
        );
        for file in feature_file::find(path)? {
            match feature_file::read(&file) {
                Ok(scenarios) if lines.is_empty() => self.scenarios.extend(scenarios),
                Ok(scenarios) => {
                    for &line in lines {
                        self.scenarios.extend(at_line(&file, &scenarios, line)?);
                    }
                }
                Err(error) => self.bad_files.push((file, format!("{error:#}"))),
            }
        }
        Ok(())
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

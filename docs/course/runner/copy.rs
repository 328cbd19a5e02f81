//! A learner's working copy: where it is, what is in it, and what it says that it is.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use toml::Table;
use toml_edit::{DocumentMut, Item};
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, Files};
use crate::lesson::Lesson;
use crate::project::Project;

/// Far more than any lesson needs.
const MOST_BYTES: u64 = 20 << 20;

/// A folder to check, and the lesson that it was asked for as.
#[derive(Debug, PartialEq)]
pub struct Place {
    pub folder: PathBuf,
    pub number: Option<usize>,
}

/// `[package.metadata.course]` in a copy's `Cargo.toml`: what the copy was cut from.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Stamp {
    pub lesson: String,
    pub fingerprint: String,
    pub commit: Option<String>,
    /// Whether `cargo course solution` made it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub solution: bool,
    /// Whether it began from the solution of the lesson that it builds on.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub from_solution: bool,
}

/// The release whose copies have no stamp. Their package is named after their lesson.
const BEFORE_STAMPS: &str = "1178e64";

impl Place {
    /// The copy that we are in, or else the one of this lesson, or else the last one started.
    pub fn chosen(project: &Project, number: Option<usize>) -> Result<Self> {
        let is_wanted = |folder: &&Path| {
            let stamp = Stamp::of(folder);
            stamp.is_some_and(|stamp| number.is_none() || stamp.number() == number)
        };
        if let Some(folder) = env::current_dir()?.ancestors().find(is_wanted) {
            let folder = folder.to_owned();
            return Ok(Self { folder, number });
        }
        let last = fs::read_to_string(project.bookmark()).unwrap_or_default();
        let number = number.or(number_in(&last));
        let number = number.context("no lesson has been started; run `cargo course start 1`")?;
        let folder = project.working_copy(&project.lesson(number)?);
        ensure!(
            folder.exists(),
            "lesson {number} has not been started; run `cargo course start {number}`"
        );
        let number = Some(number);
        Ok(Self { folder, number })
    }

    pub fn lesson_number(&self) -> Option<usize> {
        self.number.or_else(|| Stamp::of(&self.folder)?.number())
    }

    /// Today's version of its lesson, if that is one in which the design is the learner's.
    pub fn lesson_in_design(&self, project: &Project) -> Result<Option<Lesson>> {
        let lesson = self.lesson_number().map(|number| project.lesson(number));
        Ok(lesson.transpose()?.filter(|it| it.design.is_some()))
    }
}

impl Stamp {
    pub fn of(folder: &Path) -> Option<Self> {
        let manifest: Table = files::read_start(&folder.join("Cargo.toml"))
            .ok()?
            .parse()
            .ok()?;
        let package = manifest.get("package")?;
        if let Some(stamp) = package.get("metadata").and_then(|it| it.get("course")) {
            return stamp.clone().try_into().ok();
        }
        let (purpose, lesson) = package.get("name")?.as_str()?.split_once('-')?;
        ["lesson", "solution"].contains(&purpose).then(|| Self {
            lesson: lesson.to_owned(),
            commit: Some(BEFORE_STAMPS.to_owned()),
            solution: purpose == "solution",
            ..Self::default()
        })
    }

    pub fn number(&self) -> Option<usize> {
        number_in(&self.lesson)
    }

    /// Puts this stamp on a package, in place of any other. The rest stays as the learner wrote it.
    pub fn put_on(&self, files: &mut Files) -> Result<()> {
        let text = files.entry("Cargo.toml".into()).or_default();
        let mut manifest: DocumentMut = text.parse().context("cannot read Cargo.toml")?;
        let package = manifest.get_mut("package").and_then(Item::as_table_mut);
        let package = package.context("Cargo.toml has no [package]")?;
        let stamp: DocumentMut = toml::to_string(self)?.parse()?;
        let mut metadata = toml_edit::Table::new();
        metadata.set_implicit(true);
        metadata["course"] = Item::Table(stamp.iter().map(|(key, it)| (key, it.clone())).collect());
        package["metadata"] = Item::Table(metadata);
        *text = manifest.to_string();
        Ok(())
    }
}

/// The number that a name such as `02-position` starts with.
pub fn number_in(name: &str) -> Option<usize> {
    name.split_once('-')?.0.parse().ok()
}

/// Whether this may be a learner's own work, and not what Cargo, Git or an editor has left.
pub fn is_work(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_built = name == "target" && entry.path().with_file_name("Cargo.toml").exists();
    let is_litter = name.starts_with('.') || name.starts_with("mutants.out") || name == "__MACOSX";
    entry.depth() == 0 || !(is_built || is_litter)
}

/// All the work in a copy.
pub fn read(folder: &Path) -> Result<Files> {
    let shown = folder.display();
    ensure!(folder.is_dir(), "there is no folder {shown}");
    let (mut files, mut bytes) = (Files::new(), 0);
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_work) {
        let entry = entry?;
        if entry.file_type().is_file() {
            bytes += entry.metadata()?.len();
            ensure!(
                bytes <= MOST_BYTES,
                "{shown} holds over 20 MB; take out what is not source"
            );
            let name = entry.path().strip_prefix(folder)?.to_string_lossy();
            // On the bench, a name must not lead out of its folder.
            if cfg!(windows) || !name.contains('\\') {
                files.insert(name.replace('\\', "/"), files::read(entry.path())?);
            }
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_leaves_the_rest_of_a_manifest_as_it_was_written() {
        let mine = "[dependencies]\n# For refusals.\nthiserror = { version = \"2\" }\n";
        let manifest = format!("[package]\nname = \"lending\"\n\n{mine}");
        let mut files = Files::from([("Cargo.toml".into(), manifest)]);
        for lesson in ["15-from-nothing", "16-change"] {
            let stamp = Stamp {
                lesson: lesson.into(),
                ..Stamp::default()
            };
            stamp.put_on(&mut files).unwrap();
        }
        let stamp = "[package.metadata.course]\nlesson = \"16-change\"\nfingerprint = \"\"\n";
        let expected = format!("[package]\nname = \"lending\"\n\n{stamp}\n{mine}");
        assert_eq!(files["Cargo.toml"], expected);
    }
}

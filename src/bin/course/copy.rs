//! A learner's working copy: where it is, what is in it, and what it says that it is.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use toml::Table;
use toml_edit::{DocumentMut, Item};
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, Files};
use crate::language::Language;
use crate::language::settings::{self, Settings};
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

/// `[package.metadata.course]` in a copy's `Cargo.toml`, or `stamp` in its `course.toml`: what
/// the copy was cut from.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Stamp {
    pub lesson: String,
    /// A copy in Rust names none.
    pub language: Option<Language>,
    pub fingerprint: String,
    pub commit: Option<String>,
    /// If there is one, the runner of `commit` is the one that can check the copy.
    pub format: Option<u32>,
    /// Whether `cargo course solution` made it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub solution: bool,
    /// Whether it began from the solution of the lesson that it builds on.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub from_solution: bool,
}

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
        let folder = project.working_copy(&project.as_started(number)?);
        ensure!(
            folder.exists(),
            "lesson {number} has not been started; run `cargo course start {number}`"
        );
        let number = Some(number);
        Ok(Self { folder, number })
    }

    fn lesson_number(&self) -> Option<usize> {
        self.number.or_else(|| Stamp::of(&self.folder)?.number())
    }

    /// Today's version of its lesson.
    pub fn lesson(&self, project: &Project) -> Result<Lesson> {
        let shown = self.folder.display();
        ensure!(self.folder.is_dir(), "there is no folder {shown}");
        let settings = Settings::in_folder(&self.folder)?;
        let no_copy = format!(
            "{shown} is not a working copy. Give the folder that `cargo course start` made, which\n\
             has a Cargo.toml or a course.toml that names its lesson."
        );
        ensure!(
            self.folder.join("src").is_dir()
                || settings.is_some()
                || Stamp::of(&self.folder).is_some(),
            no_copy
        );
        let number = self.lesson_number().with_context(|| {
            format!("{no_copy} If only that name is lost, give the\nlesson's number, as in `cargo course check 2 --path DIR`.")
        })?;
        self.as_it_is_here(project.lesson(number)?)
    }

    fn as_it_is_here(&self, mut lesson: Lesson) -> Result<Lesson> {
        lesson.home = Some(self.folder.clone());
        match Settings::in_folder(&self.folder)? {
            Some(settings) => lesson.in_language(settings.language(), Some(settings)),
            None => {
                ensure!(
                    !self.folder.ends_with(format!("{}-python", lesson.name))
                        && !self.folder.ends_with(format!("{}-typescript", lesson.name)),
                    "{} has lost its course.toml. Take one from a new copy of the lesson",
                    self.folder.display()
                );
                Ok(lesson)
            }
        }
    }

    /// Today's version of its lesson, if that is one in which the design is the learner's.
    pub fn lesson_in_design(&self, project: &Project) -> Result<Option<Lesson>> {
        let lesson = self.lesson_number().map(|number| project.lesson(number));
        let lesson = lesson.transpose()?.filter(|it| it.design.is_some());
        lesson.map(|it| self.as_it_is_here(it)).transpose()
    }
}

impl Stamp {
    pub fn of(folder: &Path) -> Option<Self> {
        if let Some(stamp) = settings::stamp_in(folder) {
            return Some(stamp);
        }
        let manifest: Table = files::read_start(&folder.join("Cargo.toml"))
            .ok()?
            .parse()
            .ok()?;
        let package = manifest.get("package")?;
        if let Some(stamp) = package.get("metadata").and_then(|it| it.get("course")) {
            return stamp.clone().try_into().ok();
        }
        // The first release made no stamp, but named each package after its lesson.
        let (purpose, lesson) = package.get("name")?.as_str()?.split_once('-')?;
        ["lesson", "solution"].contains(&purpose).then(|| Self {
            lesson: lesson.to_owned(),
            solution: purpose == "solution",
            ..Self::default()
        })
    }

    pub fn number(&self) -> Option<usize> {
        number_in(&self.lesson)
    }

    /// Puts this stamp on a package, in place of any other. The rest stays as the learner wrote it.
    pub fn put_on(&self, files: &mut Files) -> Result<()> {
        if let Some(text) = files.get_mut(settings::FILE) {
            *text = settings::with_stamp(text, self)?;
            return Ok(());
        }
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
    entry.depth() == 0 || !(is_built || is_litter || is_made_by_a_tool(entry))
}

/// The folders that the tools of Python and Node fill.
fn is_made_by_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_output = ["dist", "coverage"].contains(&&*name)
        && entry.path().with_file_name("package.json").exists();
    let is_an_environment = entry.path().join("pyvenv.cfg").exists();
    is_output || is_an_environment || ["node_modules", "__pycache__"].contains(&&*name)
}

/// A hidden file that sets a tool up, such as `.importlinter`.
fn is_hidden_setting(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let endings = [
        "rc", ".js", ".cjs", ".mjs", ".json", ".toml", ".ini", ".cfg", ".yml", ".yaml",
    ];
    let is_a_setting = [".importlinter", ".gitignore"].contains(&&*name)
        || endings.iter().any(|ending| name.ends_with(ending));
    entry.file_type().is_file() && is_a_setting
}

/// All the work in a copy.
pub fn read(folder: &Path) -> Result<Files> {
    read_project(folder, folder.join(settings::FILE).exists())
}

pub fn read_project(folder: &Path, has_hidden_settings: bool) -> Result<Files> {
    let is_wanted = |it: &DirEntry| is_work(it) || has_hidden_settings && is_hidden_setting(it);
    let shown = folder.display();
    ensure!(folder.is_dir(), "there is no folder {shown}");
    let (mut files, mut bytes) = (Files::new(), 0);
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_wanted) {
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

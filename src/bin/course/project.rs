//! Where things are.

use std::cmp::Ordering;
use std::env;
use std::fmt::Debug;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::files::{self, Files};
use crate::language::Language;
use crate::lesson::{Lesson, Part};

pub const COURSE: &str = "docs/course";
pub const WORK: &str = "docs/course/work";
pub const SMALL_GAME: &str = "docs/small";
const RUNNER: &str = "src/bin/course";

pub struct Project {
    pub root: PathBuf,
}

impl Project {
    pub fn here() -> Self {
        // Cargo's word at run time is still right after the project has been moved.
        let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        Self { root: root.into() }
    }

    pub fn lessons(&self) -> Result<Vec<Lesson>> {
        let manifests = files::read_all(&self.root.join(COURSE).join("manifests"), "")?;
        let lesson = |(file, text): (&String, &String)| {
            let name = file.strip_suffix(".toml")?;
            let lesson = Lesson::read(name, text).map(|lesson| Lesson {
                root: self.root.clone(),
                ..lesson
            });
            Some(lesson.with_context(|| format!("in the manifest {file}")))
        };
        let mut lessons = manifests
            .iter()
            .filter_map(lesson)
            .collect::<Result<Vec<_>>>()?;
        let mut builders = lessons.clone();
        builders.retain(|lesson| lesson.small_game == Some(Part::Builds));
        for lesson in lessons.iter_mut().filter(|it| it.small_game.is_some()) {
            for builder in &builders {
                match builder.number.cmp(&lesson.number) {
                    Ordering::Less => lesson.earlier.extend(builder.steps.clone()),
                    Ordering::Equal => {}
                    Ordering::Greater => lesson.later.extend(builder.steps.clone()),
                }
            }
        }
        Ok(lessons)
    }

    pub fn lesson(&self, number: usize) -> Result<Lesson> {
        let lessons = self.lessons()?;
        let last = lessons.len();
        let lesson = lessons.into_iter().find(|lesson| lesson.number == number);
        lesson.with_context(|| format!("there is no lesson {number}; they run from 1 to {last}"))
    }

    /// The file that names the last lesson started.
    pub fn bookmark(&self) -> PathBuf {
        self.root.join(WORK).join(".current")
    }

    /// The file that has a fingerprint of each copy that has passed `check`.
    pub fn passes(&self) -> PathBuf {
        self.root.join(WORK).join(".passed")
    }

    /// The folder that remembers the results of slow checks.
    pub fn findings(&self) -> PathBuf {
        self.target().join("findings")
    }

    /// The file for the answer to this question about just these files, from just this runner.
    pub fn finding(&self, files: &Files, question: &dyn Debug) -> Result<PathBuf> {
        let runner = files::fingerprint(&files::read_all(&self.root, RUNNER).unwrap_or_default());
        let mut files = files.clone();
        files.insert(String::new(), format!("{runner} {question:?}"));
        fs::create_dir_all(self.findings())?;
        Ok(self.findings().join(files::fingerprint(&files)))
    }

    pub fn working_copy(&self, lesson: &Lesson) -> PathBuf {
        self.root.join(WORK).join(lesson.folder_name())
    }

    /// The lesson in the language that it was started in. Of several, the one last used comes first.
    pub fn as_started(&self, number: usize) -> Result<Lesson> {
        let lesson = self.lesson(number)?;
        let last = fs::read_to_string(self.bookmark()).unwrap_or_default();
        let is_started = |language: &Language| {
            let lesson = Lesson {
                language: *language,
                ..lesson.clone()
            };
            self.working_copy(&lesson).exists()
        };
        let started = Vec::from_iter(Language::ALL.into_iter().filter(is_started));
        let latest = started.iter().find(|it| last.trim().ends_with(it.name()));
        let language = latest.or(started.first()).copied().unwrap_or_default();
        lesson.in_language(language, None)
    }

    /// Every copy builds here, so that each crate is compiled once for the whole course.
    pub fn target(&self) -> PathBuf {
        self.root.join("target/course")
    }

    /// The folder for the runners of earlier commits, which check the copies that they made.
    pub fn earlier_runners(&self) -> PathBuf {
        self.target().join("runners")
    }

    /// A folder for a package of the runner's own, which it may overwrite.
    pub fn scratch(&self, package: &str) -> PathBuf {
        self.target().join("scratch").join(package)
    }

    /// Keeps other runners out of the target folder until the returned file is dropped.
    pub fn lock(&self) -> Result<File> {
        fs::create_dir_all(self.target())?;
        let file = File::create(self.target().join("runner.lock"))?;
        if file.try_lock().is_err() {
            note!("Waiting for another `cargo course` to finish...");
            file.lock()?;
        }
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::Example;

    #[test]
    fn a_newer_runner_does_not_trust_what_an_older_one_found() {
        let example = Example::new();
        let finding_by = |source: &str| {
            let runner = Files::from([("main.rs".into(), source.into())]);
            files::mirror(&runner, &example.project.root.join(RUNNER)).unwrap();
            example.project.finding(&Files::new(), &"solved?").unwrap()
        };
        assert_eq!(finding_by("older"), finding_by("older"));
        assert_ne!(finding_by("older"), finding_by("newer"));
    }
}

//! Where things are.

use std::env;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::files;
use crate::lesson::Lesson;

pub const COURSE: &str = "docs/course";
pub const WORK: &str = "docs/course/work";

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
            Some(Lesson::read(name, text).with_context(|| format!("in the manifest {file}")))
        };
        manifests.iter().filter_map(lesson).collect()
    }

    pub fn lesson(&self, number: usize) -> Result<Lesson> {
        let lessons = self.lessons()?;
        let last = lessons.len();
        let lesson = lessons.into_iter().find(|lesson| lesson.number == number);
        lesson.with_context(|| format!("there is no lesson {number}; they run from 1 to {last}"))
    }

    /// The lesson with this number, or the one whose folder we are in, or the last one started.
    pub fn chosen(&self, number: Option<usize>) -> Result<Lesson> {
        if let Some(number) = number {
            return self.lesson(number);
        }
        let (here, lessons) = (env::current_dir()?, self.lessons()?);
        let last = fs::read_to_string(self.bookmark()).unwrap_or_default();
        let is_here = |lesson: &&Lesson| here.starts_with(self.working_copy(lesson));
        let lesson = lessons.iter().find(is_here);
        let lesson = lesson.or(lessons.iter().find(|lesson| lesson.name == last));
        lesson
            .cloned()
            .context("no lesson has been started; run `cargo course start 1`")
    }

    /// The file that names the last lesson started.
    pub fn bookmark(&self) -> PathBuf {
        self.root.join(WORK).join(".current")
    }

    pub fn working_copy(&self, lesson: &Lesson) -> PathBuf {
        self.root.join(WORK).join(&lesson.name)
    }

    /// Every copy builds here, so that each crate is compiled once for the whole course.
    pub fn target(&self) -> PathBuf {
        self.root.join("target/course")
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

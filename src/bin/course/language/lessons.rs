//! A lesson in design as it is in another language: its starter, its solution and its steps.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Language;
use super::settings::Settings;
use crate::copy;
use crate::files::{self, Files};
use crate::lesson::{Bug, Lesson};
use crate::project::{COURSE, Project};

/// A word in the name of the file whose tests pin a given program down.
pub const CHARACTERISATION: &str = "characterisation";

/// What a step says in place of its words about Rust.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wording {
    title: Option<String>,
    nudge: Option<String>,
    hint: String,
}

#[derive(Deserialize)]
struct Bugs {
    bug: Vec<Bug>,
}

impl Lesson {
    /// The same lesson in this language. `settings` are the learner's, if they have begun.
    pub fn in_language(mut self, language: Language, settings: Option<Settings>) -> Result<Self> {
        let Some(facts) = language.facts() else {
            return Ok(self);
        };
        ensure!(
            self.design.is_some(),
            "lesson {} is in Rust alone. The lessons in design, from 14 on, are in {} too",
            self.number,
            language.name()
        );
        self.language = language;
        let starter = starter(&self)?;
        let core = settings.map_or_else(|| Settings::of(&starter), Ok)?.core();
        let mut wordings: BTreeMap<String, Wording> = read(&self, "../steps.toml")?;
        let mut steps = self.steps.clone();
        for step in &mut steps {
            if step.is_for_tests() {
                let file = starter.keys().find(|it| it.contains(CHARACTERISATION));
                step.file = file.context("the starter has no file for tests")?.clone();
                step.bugs = read::<Bugs>(&self, &format!("bugs-{}.toml", self.number))?.bug;
            } else if step.file == "src/lib.rs" {
                step.file = core.clone();
            } else if step.file.ends_with(".rs") {
                step.file = facts.program.to_owned();
            }
            if let Some(wording) = wordings.remove(&step.title) {
                step.title = wording.title.unwrap_or(step.title.clone());
                step.nudge = wording.nudge.unwrap_or(step.nudge.clone());
                step.hint = wording.hint;
            }
        }
        Ok(Self { steps, ..self })
    }

    /// Whether it has a model solution in this language.
    pub fn has_a_model_in(&self, language: Language) -> bool {
        let model = folder(self, language).join(format!("model-{}", self.number));
        language == Language::Rust || model.exists()
    }
}

fn folder(lesson: &Lesson, language: Language) -> PathBuf {
    let languages = lesson.root.join(COURSE).join("languages");
    languages.join(language.name())
}

/// A TOML file in the folder of the lesson's language.
pub fn read<T: DeserializeOwned>(lesson: &Lesson, file: &str) -> Result<T> {
    let path = folder(lesson, lesson.language).join(file);
    toml::from_str(&files::read(&path)?).with_context(|| path.display().to_string())
}

/// The project that this lesson begins with, or that the first lesson beneath it did.
pub fn starter(lesson: &Lesson) -> Result<Files> {
    laid_over_the_start(lesson, false)
}

/// That project with each model laid over it, up to this lesson's.
pub fn solution(lesson: &Lesson) -> Result<Files> {
    laid_over_the_start(lesson, true)
}

fn laid_over_the_start(lesson: &Lesson, has_models: bool) -> Result<Files> {
    let project = Project {
        root: lesson.root.clone(),
    };
    let mut numbers = vec![lesson.number];
    let mut earlier = lesson.design.as_ref().and_then(|it| it.builds_on);
    while let Some(number) = earlier {
        numbers.insert(0, number);
        earlier = project.lesson(number)?.design.and_then(|it| it.builds_on);
    }
    let folder = folder(lesson, lesson.language);
    let mut files = copy::read_project(&folder.join(format!("start-{}", numbers[0])), true)?;
    if has_models {
        for number in numbers {
            files.extend(copy::read_project(
                &folder.join(format!("model-{number}")),
                true,
            )?);
        }
    }
    Ok(files)
}

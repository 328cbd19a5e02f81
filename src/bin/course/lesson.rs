//! A lesson's manifest. `docs/course/authoring.md` describes each field.

use std::collections::BTreeMap;
use std::iter::once;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::cut::{items, text};
use crate::design::{Attempt, Design, Stage};
use crate::files::Files;
use crate::language::Language;
use crate::project::{COURSE, Project, SMALL_GAME};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub number: usize,
    /// What the lesson's manifest, page and folders are called, such as `02-position`.
    #[serde(skip)]
    pub name: String,
    /// The project that it is cut from.
    #[serde(skip)]
    pub root: PathBuf,
    #[serde(skip)]
    pub language: Language,
    /// The copy that is being checked, whose installed packages the check may use.
    #[serde(skip)]
    pub home: Option<PathBuf>,
    pub title: String,
    /// What the lesson has to do with the small game, if anything.
    pub small_game: Option<Part>,
    /// The steps of other lessons that build the small game, before this one and after it.
    #[serde(skip)]
    pub earlier: Vec<Step>,
    #[serde(skip)]
    pub later: Vec<Step>,
    /// The seconds that a step's tests may take before they count as stuck.
    pub patience: Option<u64>,
    /// Files and folders of its source that are taken whole, and that no step adds.
    pub files: Vec<String>,
    /// Files of the project that go by another path in the copy, by that path.
    pub borrow: BTreeMap<String, String>,
    /// If there is one, the code is all the learner's own.
    pub design: Option<Design>,
    /// Tests that the copy does not have, by the file of the learner's that they are run in.
    pub held_back: BTreeMap<String, String>,
    /// Whether a test counts only if it survives a new comment and another `Debug` text.
    pub disguise: bool,
    /// Changes to the solution that `verify` puts to the check.
    #[serde(rename = "attempt")]
    pub attempts: Vec<Attempt>,
    #[serde(rename = "demand")]
    pub demands: Vec<Demand>,
    #[serde(rename = "edit")]
    pub edits: Vec<Edit>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Its steps are among those that make the small game.
    Builds,
    /// It starts from the finished game, and adds what the game does not have.
    Extends,
}

/// One failing test to make pass or, if it has bugs, tests for the learner to write.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    pub title: String,
    /// The first help: a question or a pointer, which gives nothing away.
    pub nudge: String,
    pub hint: String,
    /// What its code does, as the subject of a commit.
    pub green: String,
    /// Where the learner works.
    pub file: String,
    /// In a lesson in design, what is checked.
    pub stage: Option<Stage>,
    pub test: String,
    /// Where the test is, if not in `file`.
    pub test_in: Option<String>,
    /// Whether the step's red is the compiler's, not the test's.
    pub does_not_compile: bool,
    /// The files and items, as `FILE#ITEM`, that come with its test.
    pub adds: Vec<String>,
    /// The files and items that the learner makes, and that are not there until the step is done.
    pub declares: Vec<String>,
    /// The tidy-up once it is green. It has a title, a file, and the keys that change code.
    pub refactor: Option<Box<Step>>,
    /// The functions whose bodies the learner writes.
    pub write: Vec<String>,
    /// Their body at the start, where `todo!()` would not compile.
    pub stub: Option<String>,
    /// Their body after this step, where that is less than the real one.
    pub draft: Option<String>,
    /// Changes that hold until the step has its test, and so in the lessons before its own.
    pub before_red: Vec<Edit>,
    /// Changes that hold until the step is done.
    pub before: Vec<Edit>,
    /// Changes that hold once it is.
    pub after: Vec<Edit>,
    /// The project's own tests that stand in for the learner's.
    pub model: Vec<String>,
    /// Model tests that the project does not have, as text.
    pub model_text: String,
    /// More files that belong to the learner's tests, such as the steps of a scenario.
    pub with: Vec<String>,
    /// Whether the learner's tests may fail on their own code until a later step.
    pub stays_red: bool,
    #[serde(rename = "bug")]
    pub bugs: Vec<Bug>,
}

/// The point of a lesson, where green tests do not show that it was taken.
#[derive(Clone, Debug, Deserialize)]
pub struct Demand {
    /// The advice for a copy that does not meet it.
    pub says: String,
    pub file: String,
    #[serde(flatten)]
    pub that: Condition,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// This struct has no visible field.
    Private(String),
    /// None of these names is in the code, outside its tests.
    Lacks(Vec<String>),
    /// With this body in the function, the step of this number fails.
    Needed {
        function: String,
        body: String,
        step: usize,
    },
}

#[derive(Clone, Debug, Deserialize)]
pub struct Edit {
    pub file: String,
    #[serde(flatten)]
    pub anchor: Anchor,
    pub put: String,
}

/// Where an edit goes.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    /// In place of this text.
    Find(String),
    /// After this item, however its text has changed.
    Below(String),
    /// In place of this item.
    Instead(String),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Bug {
    /// What goes wrong, in the game's words.
    pub says: String,
    #[serde(flatten)]
    pub edit: Edit,
}

impl Lesson {
    pub fn read(name: &str, manifest: &str) -> Result<Self> {
        let number = crate::copy::number_in(name);
        let lesson = Self {
            number: number.context("its name must start with a number")?,
            name: name.to_owned(),
            ..toml::from_str(manifest)?
        };
        ensure!(!lesson.steps.is_empty(), "it has no step");
        for step in &lesson.steps {
            ensure!(
                !step.hint.is_empty()
                    && (step.stage.is_some() || step.test.is_empty() == step.is_for_tests()),
                "the step {:?} needs a hint, and either a test or bugs",
                step.title
            );
        }
        Ok(lesson)
    }

    /// The package that its code is cut from.
    pub fn source(&self) -> PathBuf {
        match self.small_game {
            Some(_) => self.root.join(SMALL_GAME),
            None => self.root.clone(),
        }
    }

    /// Every change that its finished code is made by, in order.
    pub fn history(&self) -> impl Iterator<Item = &Step> {
        let lists = [&self.earlier, &self.steps, &self.later];
        lists
            .into_iter()
            .flat_map(|steps| Step::with_refactorings(steps))
    }

    pub fn builds_on(&self, project: &Project) -> Result<Option<Self>> {
        let number = self.design.as_ref().and_then(|design| design.builds_on);
        let earlier = |number| project.lesson(number)?.in_language(self.language, None);
        number.map(earlier).transpose()
    }

    /// A line for each of the first so many steps.
    pub fn passed(&self, done: usize) -> String {
        let steps = (1..).zip(&self.steps[..done]);
        String::from_iter(steps.map(|(number, step)| format!("ok  {number}. {}\n", step.title)))
    }

    pub fn page(&self) -> String {
        format!("{COURSE}/{}.md", self.name)
    }

    /// A package name for one use of this lesson. Cargo tells the copies' builds apart by it.
    pub fn package(&self, purpose: &str) -> String {
        format!("{purpose}-{}", self.folder_name())
    }

    /// Each language has a working copy of its own.
    pub fn folder_name(&self) -> String {
        match self.language {
            Language::Rust => self.name.clone(),
            other => format!("{}-{}", self.name, other.name()),
        }
    }
}

impl Step {
    /// Each of these steps, followed by its refactoring if it has one.
    pub fn with_refactorings(steps: &[Self]) -> impl Iterator<Item = &Self> {
        steps
            .iter()
            .flat_map(|step| once(step).chain(step.refactor.as_deref()))
    }

    pub fn is_for_tests(&self) -> bool {
        !self.bugs.is_empty()
    }

    /// What picks this step's tests out of their program.
    pub fn filter(&self) -> String {
        if self.is_for_tests() {
            format!("{}::", crate::cut::yours::MODULE)
        } else {
            self.test.clone()
        }
    }

    pub fn test_file(&self) -> &str {
        self.test_in.as_ref().unwrap_or(&self.file)
    }

    /// The test's function, where `test` goes on to name one of its cases.
    pub fn test_function(&self) -> &str {
        self.test.split("::").next().unwrap_or_default()
    }
}

impl Edit {
    pub fn apply(&self, files: &mut Files) -> Result<()> {
        let Self { file, anchor, put } = self;
        let text = text_of(files, file)?;
        match anchor {
            Anchor::Below(item) => {
                let end = items::find(text, item)?.range.end;
                text.insert_str(end, &format!("\n\n{}", put.trim_end()));
            }
            Anchor::Instead(item) => {
                let range = items::find(text, item)?.range;
                if put.is_empty() {
                    text::remove_lines(text, &range);
                } else {
                    text.replace_range(range, put.trim());
                }
            }
            Anchor::Find(find) => {
                let matches = text.matches(find).count();
                ensure!(
                    matches == 1,
                    "{find:?} must match once in {file}, but matches {matches} times"
                );
                *text = text.replace(find, put);
            }
        }
        Ok(())
    }
}

pub fn text_of<'a>(files: &'a mut Files, file: &str) -> Result<&'a mut String> {
    let text = files.get_mut(file);
    text.with_context(|| format!("the lesson does not include {file}"))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::once("X wins", Some("O wins"))]
    #[case::never("a draw", None)]
    #[case::twice("X and X", None)]
    fn an_edit_must_match_exactly_once(#[case] text: &str, #[case] edited: Option<&str>) {
        let mut files = Files::from([("a.rs".into(), text.into())]);
        let edit: Edit = toml::from_str("file = 'a.rs'\nfind = 'X'\nput = 'O'").unwrap();
        let result = edit.apply(&mut files).map(|()| files["a.rs"].as_str());
        assert_eq!(result.ok(), edited);
    }

    #[test]
    fn an_edit_can_go_below_an_item() {
        let mut files = Files::from([("a.rs".into(), "impl A { fn b() {} }".into())]);
        let edit: Edit =
            toml::from_str("file = 'a.rs'\nbelow = 'A::b'\nput = 'fn c() {}'").unwrap();
        edit.apply(&mut files).unwrap();
        assert_eq!(files["a.rs"], "impl A { fn b() {}\n\nfn c() {} }");
    }

    #[rstest]
    #[case("title = 'Empty'", "no step")]
    #[case("[[step]]\nhint = 'Try.'", "either a test or bugs")]
    #[case("[[step]]\ntest = 'a'", "needs a hint")]
    #[case("titel = 'Misspelt'", "unknown field")]
    fn a_faulty_manifest_is_refused(#[case] manifest: &str, #[case] complaint: &str) {
        let error = Lesson::read("01-first", manifest).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
    }
}

//! The manifest of a lesson in which the design is the learner's, and the packages made from it.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::files::Files;
use crate::lesson::{Edit, Lesson, text_of};
use crate::models;
use crate::project::{COURSE, SMALL_GAME};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    /// As it would be given to `cargo new`.
    pub package: String,
    /// The lesson whose working copy this one starts from.
    pub builds_on: Option<usize>,
    /// The files of `probes/` that have its rules.
    #[serde(default)]
    pub probes: Vec<String>,
    /// The first is the solution.
    #[serde(rename = "attempt")]
    pub attempts: Vec<Attempt>,
}

/// What a step checks. None of these knows a name in the learner's code.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stage {
    /// The tests in the step's file pass on the given program, and catch the step's bugs in it.
    Characterised,
    /// The program matches the sessions in these files.
    Examples(Vec<String>),
    /// It matches those, and answers every probe rightly.
    Requirements(Vec<String>),
    NoStd,
    /// The learner's tests catch nearly all of the core's mutants, without running the program.
    CoreTested,
    /// For each named rule, some change to the core makes the program follow another, and fails a test.
    RulesInCore,
    /// The program makes an SQLite database of this name.
    Database(String),
    /// It matches the sessions in this file, which start a server and make requests of it.
    Requests(String),
    /// In each round, two servers on one database lend the drill to exactly one of two members.
    Race {
        rounds: usize,
    },
}

/// A way of doing the lesson, well or badly, that `verify` puts to the check.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attempt {
    pub name: String,
    /// Whether it starts from the small game, with the crates that its `src/` uses.
    small_game: bool,
    /// Models in `models/`, each laid over the one before.
    from: Vec<String>,
    /// New files, each with the file that it is a copy of.
    copy: BTreeMap<String, String>,
    write: Files,
    edit: Vec<Edit>,
    /// The numbers of slow steps that it has nothing to prove about, and is not put to.
    pub skips: Vec<usize>,
    pub fails: Option<Failure>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Failure {
    pub step: usize,
    pub saying: String,
}

impl Design {
    pub fn solution(&self) -> Result<&Attempt> {
        self.attempts.first().context("the lesson has no attempt")
    }
}

impl Attempt {
    pub fn made_on(&self, mut files: Files, lesson: &Lesson) -> Result<Files> {
        if self.small_game {
            models::add_small_game(&lesson.root.join(SMALL_GAME), &mut files)?;
        }
        let models = lesson.root.join(COURSE).join("models");
        for path in &self.from {
            files.extend(models::read(&models, path)?);
        }
        let mut originals = files.clone();
        for (new, old) in &self.copy {
            files.insert(new.clone(), text_of(&mut originals, old)?.clone());
        }
        files.extend(self.write.clone());
        for edit in &self.edit {
            edit.apply(&mut files)?;
        }
        Ok(files)
    }
}

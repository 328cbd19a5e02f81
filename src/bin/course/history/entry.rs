//! One line of a history. This is a stored format: see "The history file" in `authoring.md`.

use serde::{Deserialize, Serialize};

use super::halves::Halves;
use crate::files::{self, Files};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Light {
    /// Not a check, but the copy as it was given out.
    Start,
    Red,
    NotCompiling,
    Green,
    NoTests,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Nothing,
    Tests,
    Code,
    Both,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Entry {
    pub light: Light,
    /// Since the entry before, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed: Option<Change>,
    /// A fingerprint of all the tests.
    #[serde(default)]
    pub tests: String,
    /// A fingerprint of the rest of the source.
    #[serde(default)]
    pub code: String,
    /// How many given steps were done.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub steps: usize,
    /// The test functions that no earlier entry has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new: Vec<String>,
    /// The tests that failed, by their whole paths.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failed: Vec<String>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Light {
    pub fn is_failing(self) -> bool {
        matches!(self, Self::Red | Self::NotCompiling)
    }
}

impl Entry {
    pub fn of(light: Light, work: &Files) -> Self {
        let halves = Halves::of(work);
        Self {
            light,
            changed: None,
            tests: files::fingerprint(&halves.tests),
            code: files::fingerprint(&halves.code),
            steps: 0,
            new: Vec::new(),
            failed: Vec::new(),
        }
    }
}

impl Change {
    pub fn between(before: &Entry, after: &Entry) -> Self {
        match (before.tests != after.tests, before.code != after.code) {
            (false, false) => Self::Nothing,
            (true, false) => Self::Tests,
            (false, true) => Self::Code,
            (true, true) => Self::Both,
        }
    }

    pub fn is_in_tests(self) -> bool {
        matches!(self, Self::Tests | Self::Both)
    }

    pub fn is_in_code(self) -> bool {
        matches!(self, Self::Code | Self::Both)
    }
}

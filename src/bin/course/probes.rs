//! The named rules of a lesson in design, and questions about them that no copy contains.

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::files;
use crate::lesson::Lesson;
use crate::project::COURSE;

/// One file of `probes/`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Probes {
    /// The words with which each run of the program begins.
    pub program: String,
    /// These must be obeyed, and decided in the core.
    #[serde(rename = "rule")]
    pub rules: Vec<Rule>,
    /// These must only be obeyed.
    #[serde(rename = "case")]
    pub cases: Vec<Rule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub name: String,
    /// The commands that set the scene for each probe, parted by semicolons.
    #[serde(default)]
    after: String,
    #[serde(rename = "probe")]
    pub probes: Vec<Probe>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Probe {
    pub ask: String,
    pub answer: String,
    /// What would be answered if the rule were a little different.
    #[serde(default)]
    pub or: Vec<String>,
    /// Answers that show nothing, but that a changed rule may give as well.
    #[serde(default)]
    pub tolerated: Vec<String>,
}

impl Probes {
    pub fn path(name: &str) -> String {
        format!("{COURSE}/probes/{name}.toml")
    }

    pub fn of(lesson: &Lesson) -> Result<Vec<Self>> {
        let read = |name: &String| {
            let path = Self::path(name);
            toml::from_str(&files::read(&lesson.root.join(&path))?).context(path)
        };
        let names = lesson.design.iter().flat_map(|design| &design.probes);
        names.map(read).collect()
    }
}

impl Rule {
    pub fn scene(&self) -> impl Iterator<Item = &str> {
        self.after.split_terminator(';').map(str::trim)
    }
}

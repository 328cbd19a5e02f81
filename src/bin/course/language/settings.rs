//! `course.toml`, in which a copy that is not in Rust says how it is built, run and tested.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use toml_edit::{DocumentMut, value};

use super::{Facts, Language, is_test_file};
use crate::copy::Stamp;
use crate::files::{self, Files};

pub const FILE: &str = "course.toml";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub build: Option<String>,
    pub run: String,
    pub test: String,
    core: String,
    stamp: Option<Stamp>,
}

impl Settings {
    pub fn of(code: &Files) -> Result<Self> {
        Self::read(
            code.get(FILE)
                .with_context(|| format!("there is no {FILE}"))?,
        )
    }

    /// `None` if the folder has no such file.
    pub fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(None);
        }
        Self::read(&files::read_start(&path)?).map(Some)
    }

    fn read(text: &str) -> Result<Self> {
        toml::from_str(text).with_context(|| format!("cannot read {FILE}; mend it, and try again"))
    }

    pub fn language(&self) -> Language {
        match self.stamp.as_ref().and_then(|stamp| stamp.language) {
            Some(language) => language,
            None if self.run.contains("py") => Language::Python,
            None => Language::TypeScript,
        }
    }

    /// The core's folder, as the names in [`Files`] spell it. It is empty for the whole copy.
    pub fn core(&self) -> String {
        let parts = self.core.split(['/', '\\']);
        Vec::from_iter(parts.filter(|part| !["", ".", "{dir}"].contains(part))).join("/")
    }

    pub fn is_in_core(&self, file: &str) -> bool {
        Path::new(file).starts_with(self.core())
    }

    /// The core's source, without any tests that are kept beside it.
    pub fn core_files<'a>(&self, code: &'a Files, facts: &Facts) -> Vec<&'a String> {
        let is_code = |file: &str| facts.is_source(file) && !is_test_file(file);
        let files = code.keys();
        Vec::from_iter(files.filter(|file| self.is_in_core(file) && is_code(file)))
    }
}

/// The stamp alone, which can be read whatever is wrong with the other keys.
pub fn stamp_in(folder: &Path) -> Option<Stamp> {
    let mut table: toml::Table = files::read_start(&folder.join(FILE)).ok()?.parse().ok()?;
    table.remove("stamp")?.try_into().ok()
}

/// The stamp takes one line. Under a heading, it would swallow a key that is added at the end.
pub fn with_stamp(text: &str, stamp: &Stamp) -> Result<String> {
    let mut settings: DocumentMut = text.parse().context("cannot read course.toml")?;
    let stamp: DocumentMut = toml::to_string(stamp)?.parse()?;
    settings["stamp"] = value(stamp.into_table().into_inline_table());
    Ok(settings.to_string())
}

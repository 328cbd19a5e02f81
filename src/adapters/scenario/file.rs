use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Feature;
use crate::adapters::storage::records::Seen;
use crate::boundaries::{Event, Presenter};

/// A [`Feature`] that is written after every event, so that it passes however the game stops.
#[derive(Debug)]
pub struct FeatureFile {
    /// What goes into the file.
    pub feature: Feature,
    path: PathBuf,
    seen: Seen,
}

impl FeatureFile {
    /// A file that is not there yet, and can be made. It appears when there is a game to put in it.
    pub fn new(path: &Path, feature: Feature) -> Result<Self> {
        let name = path.display();
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} is there already; give --scenario another name"
        );
        File::create_new(path).with_context(|| cannot_write(path))?;
        fs::remove_file(path).with_context(|| cannot_write(path))?;
        Ok(Self {
            feature,
            path: path.to_owned(),
            seen: Seen::default(),
        })
    }
}

impl Presenter for FeatureFile {
    fn present(&mut self, event: Event) -> Result<()> {
        self.feature.present(event)?;
        let Some(text) = self.feature.text() else {
            return Ok(());
        };
        let written = self.seen.write(&self.path, text.as_bytes(), 0);
        written.with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the scenario to {}", path.display())
}

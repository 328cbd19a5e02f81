use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Feature;
use crate::adapters::storage::records::{GuardedFile, Readers};
use crate::boundaries::{Event, Presenter};

/// A [`Feature`] that is written after every event, so that it passes however the game stops.
#[derive(Debug)]
pub struct FeatureFile {
    /// What goes into the file.
    pub feature: Feature,
    file: GuardedFile,
    /// The draft's count of rewrites when it was last written. While that holds, it has only grown.
    rewrites: Option<usize>,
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
            file: GuardedFile::new(path, Readers::Usual),
            rewrites: None,
        })
    }
}

impl Presenter for FeatureFile {
    fn present(&mut self, event: Event) -> Result<()> {
        self.feature.present(event)?;
        let Some(draft) = self.feature.draft() else {
            return Ok(());
        };
        let text = draft.text().as_bytes();
        let has_only_grown = self.rewrites == Some(draft.rewrites());
        if has_only_grown && text.len() == self.file.seen().len() {
            return Ok(());
        }
        let written = if has_only_grown && draft.is_long() {
            self.file.extend_to(text)
        } else {
            self.file.replace(text)
        };
        written.with_context(|| cannot_write(self.file.path()))?;
        self.rewrites = Some(draft.rewrites());
        Ok(())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the scenario to {}", path.display())
}

//! Where a driver's records go. They are deleted with it.

use std::path::PathBuf;

use anyhow::Result;
use tempfile::TempDir;

/// Its folder is made only once a file is wanted.
#[derive(Default)]
pub struct Shelf {
    folder: Option<TempDir>,
    files: usize,
}

impl Shelf {
    /// The name of a file that is not there yet.
    pub fn new_file(&mut self) -> Result<PathBuf> {
        let folder = self.folder.take().map_or_else(TempDir::new, Ok)?;
        self.files += 1;
        let name = format!("match-{}.sgf", self.files);
        Ok(self.folder.insert(folder).path().join(name))
    }
}

//! Matches as files, which `docs/records.md` describes. It knows no front end.

mod collection;
mod disk;
mod file;
mod files;
mod recent;

use std::path::Path;

use anyhow::Result;

use crate::entities::Record;
pub use collection::Collection;
pub use file::MatchFile;
pub use files::Files;
pub use recent::{LastMatch, Recent};

/// The games in a file.
pub fn read(path: &Path) -> Result<Record> {
    Ok(MatchFile::resume(path)?.1)
}

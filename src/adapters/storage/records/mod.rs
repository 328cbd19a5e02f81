//! Matches as files, which `docs/records.md` describes. It knows no front end.

mod collection;
mod disk;
mod file;
mod files;
pub mod reading;
mod recent;
mod rescue;
#[cfg(test)]
mod tests;
mod text;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use collection::Collection;
pub use file::MatchFile;
pub use files::Files;
pub use reading::read;
pub use recent::{LastMatch, Recent};

pub(crate) use disk::{GuardedFile, Readers};

/// One of the program's folders in the user's data folder, if they have such a folder.
pub(crate) fn data_folder(name: &str) -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("tictactoe").join(name))
}

/// When a file was last written, if it is there.
pub(crate) fn changed_at(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

/// A name for a file, which no other game will choose.
fn unique_name() -> String {
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("match-{}-{}", time.as_micros(), std::process::id())
}

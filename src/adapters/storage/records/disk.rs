//! Reading a file within a limit, and replacing one all at once.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::adapters::storage::sgf::LARGEST;

/// A file's bytes, cut off just past the most that a record may have.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    file.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a new file beside the old one, and then gives it the old one's name.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let permissions = path.metadata().map(|it| it.permissions()).ok();
    if permissions.as_ref().is_some_and(|it| it.readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let new = path.with_file_name(format!(".tictactoe-{}.tmp", std::process::id()));
    let replaced = fs::write(&new, bytes)
        .and_then(|()| permissions.map_or(Ok(()), |it| fs::set_permissions(&new, it)))
        .and_then(|()| fs::rename(&new, &path));
    replaced.inspect_err(|_| drop(fs::remove_file(&new)))
}

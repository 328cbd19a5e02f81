//! Opens a file of games.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::disk;
use crate::adapters::storage::sgf::{self, Remark};
use crate::entities::Record;

/// What was found in a file.
#[derive(Debug)]
pub struct Opened {
    /// As the file has them.
    pub bytes: Vec<u8>,
    /// The games that were read.
    pub record: Record,
    /// Why each of the others was not. A file that has any must never be written to.
    pub unread: Vec<Remark>,
    /// What is in doubt about games that were read.
    pub doubts: Vec<Remark>,
}

/// Reads a file. `win` is how many in a row win, if the user has said.
pub fn open(path: &Path, win: Option<usize>) -> Result<Opened> {
    let cannot_read = || format!("cannot read {}", path.display());
    let bytes = disk::read(path).with_context(cannot_read)?;
    let contents = sgf::read_as(&bytes, win).with_context(cannot_read)?;
    Ok(Opened {
        bytes,
        record: contents.record,
        unread: contents.unread,
        doubts: contents.doubts,
    })
}

/// The games in a file. It fails unless all of them can be read.
pub fn read(path: &Path, win: Option<usize>) -> Result<Record> {
    let opened = open(path, win)?;
    ensure!(
        opened.unread.is_empty(),
        "cannot read {}: {}",
        path.display(),
        Remark::list(&opened.unread)
    );
    Ok(opened.record)
}

//! One file that a match is kept in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::disk::{self, Seen};
use super::text::Text;
use crate::adapters::storage::sgf;
use crate::entities::Record;

/// A file that is written only while it holds what this game last saw in it.
#[derive(Debug)]
pub struct MatchFile {
    /// Where it is.
    pub path: PathBuf,
    seen: Seen,
    text: Text,
    /// How many bytes of the text had settled at the last write that worked, if one has.
    written: Option<usize>,
}

impl MatchFile {
    /// A file that is not there yet.
    pub fn new(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} is there already; give another name, or go on with it by --resume"
        );
        Ok(Self::unseen(path))
    }

    /// A file to go on with, and its games. `win` is how many in a row win, if the user has said.
    pub fn resume(path: &Path, win: Option<usize>) -> Result<(Self, Record)> {
        let (bytes, record) = read_whole(path, win)?;
        let mut file = Self::unseen(path);
        if sgf::write(&record).as_bytes() != bytes {
            file.text = Text::after(&bytes, &record);
        }
        file.seen = Seen::holding(bytes);
        Ok((file, record))
    }

    /// A file that should hold these games. If it holds others, every write fails and says so.
    pub fn holding(path: &Path, games: &Record) -> Self {
        // It may be one that was opened with `--win`.
        let mut line_lengths = games.games().map(|it| it.game().rules().line_length());
        let resumed = Self::resume(path, None).or_else(|_| Self::resume(path, line_lengths.next()));
        match resumed {
            Ok((file, found)) if found == *games => file,
            _ => Self::unseen(path),
        }
    }

    /// Puts these games in the file, all or nothing. Each call is given a later state of one record.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        self.text.update(record);
        if self.text.is_all_theirs() && self.written.is_none() {
            return Ok(());
        }
        self.seen
            .write(&self.path, self.text.bytes(), self.written.unwrap_or(0))
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        self.written = Some(self.text.settled_bytes());
        Ok(())
    }

    fn unseen(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            seen: Seen::default(),
            text: Text::default(),
            written: None,
        }
    }
}

/// The games in a file. `win` is how many in a row win, if the user has said.
pub fn read(path: &Path, win: Option<usize>) -> Result<Record> {
    Ok(read_whole(path, win)?.1)
}

fn read_whole(path: &Path, win: Option<usize>) -> Result<(Vec<u8>, Record)> {
    let cannot_read = || format!("cannot read {}", path.display());
    let bytes = disk::read(path).with_context(cannot_read)?;
    let record = sgf::read_as(&bytes, win).with_context(cannot_read)?;
    Ok((bytes, record))
}

//! One file that a match is kept in.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::disk;
use crate::adapters::storage::sgf;
use crate::entities::Record;

/// A file that is written only while it holds what this game last saw in it.
#[derive(Debug)]
pub struct MatchFile {
    /// Where it is.
    pub path: PathBuf,
    seen: Option<Vec<u8>>,
    /// Another program's text and the games in it. That text stays, and new games go after it.
    foreign: Option<(Vec<u8>, Record)>,
}

impl MatchFile {
    /// A file that is not there yet.
    pub fn new(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} is there already; give another name, or go on with it by --resume"
        );
        let (path, seen, foreign) = (path.to_owned(), None, None);
        Ok(Self {
            path,
            seen,
            foreign,
        })
    }

    /// A file to go on with, and its games.
    pub fn resume(path: &Path) -> Result<(Self, Record)> {
        let cannot_read = || format!("cannot read {}", path.display());
        let bytes = disk::read(path).with_context(cannot_read)?;
        let record = sgf::read(&bytes).with_context(cannot_read)?;
        let is_foreign = sgf::write(&record).as_bytes() != bytes;
        let foreign = is_foreign.then(|| (sgf::without_utf16(&bytes).into_owned(), record.clone()));
        let (path, seen) = (path.to_owned(), Some(bytes));
        Ok((
            Self {
                path,
                seen,
                foreign,
            },
            record,
        ))
    }

    /// A file that should hold these games. If it holds others, every write fails and says so.
    pub fn holding(path: &Path, games: &Record) -> Self {
        match Self::resume(path) {
            Ok((file, found)) if found == *games => file,
            _ => Self {
                path: path.to_owned(),
                seen: None,
                foreign: None,
            },
        }
    }

    /// Puts these games in the file, all or nothing.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        let written = self.text(record).map_or(Ok(()), |text| self.replace(text));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// `None` if another program's file can stay exactly as it is.
    fn text(&self, record: &Record) -> Option<Vec<u8>> {
        let Some((text, theirs)) = &self.foreign else {
            return Some(sgf::write(record).into());
        };
        let mut games = record.games().skip(theirs.games().count() - 1);
        let mut ours = String::new();
        let resumed = games.next()?;
        if resumed.game() != theirs.current().game() {
            ours += &sgf::replacement(resumed);
        }
        ours.extend(games.map(sgf::write_game));
        match ours.as_str() {
            "" if self
                .seen
                .as_deref()
                .is_some_and(|seen| sgf::without_utf16(seen) == &text[..]) =>
            {
                None
            }
            _ => Some([text, &b"\n"[..], ours.as_bytes()].concat()),
        }
    }

    fn replace(&mut self, text: Vec<u8>) -> Result<()> {
        let there = match disk::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            bytes => Some(bytes?),
        };
        ensure!(
            there.is_none() || there == self.seen,
            "something else has changed it"
        );
        ensure!(
            text.len() <= sgf::LARGEST,
            "a record holds {} MiB at most",
            sgf::LARGEST >> 20
        );
        if there.as_ref() != Some(&text) {
            disk::replace(&self.path, &text)?;
        }
        self.seen = Some(text);
        Ok(())
    }
}

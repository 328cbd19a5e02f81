//! From `--save` and `--resume` to where a match is kept.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tictactoe::adapters::storage::records::{self, Files, MatchFile, Recent};
use tictactoe::adapters::wording;
use tictactoe::entities::Record;

use super::flags::PlayFlags;
use super::machine::at_a_terminal;

/// The file that was named, or else that of the last match played on a terminal.
pub fn given_or_last(given: Option<PathBuf>) -> Result<PathBuf> {
    given
        .or_else(|| Recent::of_this_user()?.last())
        .context("no match has been played on a terminal yet; give a file")
}

/// The store, and the games that were resumed, if any.
pub fn open(flags: &PlayFlags) -> Result<(Files, Option<Record>)> {
    let mut files = Files::default();
    let mut record = None;
    files.recent = Recent::of_this_user().filter(|_| at_a_terminal());
    if let Some(given) = &flags.resume {
        let (file, resumed) = MatchFile::resume(&given_or_last(given.clone())?)?;
        record = Some(resumed);
        match given.is_none() && files.recent.is_some() {
            true => files.automatic = Some(file),
            false => files.chosen = Some(file),
        }
    }
    if let Some(path) = &flags.save
        && files
            .chosen
            .as_ref()
            .is_none_or(|resumed| resumed.path != *path)
    {
        files.chosen = Some(MatchFile::new(path)?);
    }
    Ok((files, record))
}

/// A word about `--resume`, for a start on a terminal without it.
pub fn reminder(flags: &PlayFlags, files: &Files) -> Option<String> {
    let last = files
        .recent
        .as_ref()
        .filter(|_| flags.resume.is_none())?
        .last()?;
    let record = records::read(&last).ok()?;
    Some(wording::last_match(record.current()))
}

//! The matches that were played on a terminal, each in a file of its own. None is ever deleted.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::disk::{self, Readers};
use super::{MatchFile, changed_at, data_folder, unique_name};
use crate::entities::{Match, Record};

/// The folder of recent matches.
#[derive(Clone, Debug)]
pub struct Recent(pub(super) PathBuf);

/// The match that was played last, and its file. Another game may add a later one at any time.
#[derive(Clone, Debug)]
pub struct LastMatch {
    /// Its file among the recent matches.
    pub path: PathBuf,
    /// How it stands.
    pub contest: Match,
}

/// A recent match as it was left, and the files in which it goes on.
pub(super) struct TakenUp {
    pub record: Record,
    /// `None` if the copy is out of date.
    pub copy: Option<MatchFile>,
    /// The file that the players saved it in, if they did.
    pub named: Option<MatchFile>,
}

impl Recent {
    /// The one in the user's data folder, if they have such a folder.
    pub fn of_this_user() -> Option<Self> {
        data_folder("matches").map(Self)
    }

    /// The user's last match, or what to do without one.
    pub fn last_of_this_user() -> Result<LastMatch> {
        let last = Self::of_this_user().and_then(|recent| recent.last_match());
        last.context("no match has been played on a terminal yet; give a file")
    }

    /// The match that was changed last, of those that can be read.
    pub fn last_match(&self) -> Option<LastMatch> {
        self.files().into_iter().rev().find_map(|path| {
            let contest = take_up(&path).ok()?.record.current().clone();
            Some(LastMatch { path, contest })
        })
    }

    /// The file of the last match that is just this record.
    pub fn holding(&self, record: &Record) -> Option<PathBuf> {
        let holds_it = |path: &PathBuf| take_up(path).is_ok_and(|it| it.record == *record);
        self.files().into_iter().rev().find(holds_it)
    }

    /// A file for one more match.
    pub(super) fn add(&self) -> MatchFile {
        let path = self.0.join(format!("{}.sgf", unique_name()));
        MatchFile::unseen(&path, Readers::Owner)
    }

    /// Oldest first.
    fn files(&self) -> Vec<PathBuf> {
        let is_ours = |name: &str| name.starts_with("match-") && name.ends_with(".sgf");
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
        let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
        files.sort_by_cached_key(|file| (changed_at(file), file.clone()));
        files
    }
}

impl LastMatch {
    /// The file that has the match as it was left: the copy, or the one that the players saved it in.
    pub fn latest_file(&self) -> Result<PathBuf> {
        let TakenUp { copy, named, .. } = take_up(&self.path)?;
        let file = copy.or(named);
        Ok(file.map_or(self.path.clone(), |file| file.path().to_owned()))
    }
}

/// Opens a recent match. If it was also saved by name, and played on in that file, that file counts.
pub(super) fn take_up(path: &Path) -> Result<TakenUp> {
    let copy = MatchFile::resume(path, None);
    // A file that has been deleted since is no longer wanted.
    let Some(named_path) = linked_to(path).filter(|named| named.exists()) else {
        let (copy, record) = copy?;
        return Ok(TakenUp {
            record,
            copy: Some(copy),
            named: None,
        });
    };
    let Ok((copy, copied)) = copy else {
        let (named, record) = MatchFile::resume(&named_path, None)?;
        return Ok(TakenUp {
            record,
            copy: None,
            named: Some(named),
        });
    };
    let was_changed_later = changed_at(&named_path) >= changed_at(path);
    let named = match resume_like(&named_path, &copied) {
        Ok((named, record)) if record == copied => named,
        Ok((named, record)) if was_changed_later && record.begins_like(&copied) => {
            return Ok(TakenUp {
                record,
                copy: None,
                named: Some(named),
            });
        }
        // Saving to it failed part of the way, so it can catch up.
        Ok((named, record)) if record.leads_to(&copied) => named,
        // It holds something else now, and is left alone.
        _ => MatchFile::unseen(&named_path, Readers::Usual),
    };
    Ok(TakenUp {
        record: copied,
        copy: Some(copy),
        named: Some(named),
    })
}

/// Opens the file that a record was copied from, which may be one that needed `--win`.
fn resume_like(path: &Path, copied: &Record) -> Result<(MatchFile, Record)> {
    let win = copied
        .games()
        .next()
        .map(|it| it.game().rules().line_length());
    MatchFile::resume(path, None).or_else(|_| MatchFile::resume(path, win))
}

/// Notes, beside a recent match, the file that the players keep it in too.
pub(super) fn link(recent: &Path, chosen: &Path) -> Result<()> {
    let chosen = path::absolute(chosen)?;
    Ok(disk::write_whole(
        &link_beside(recent),
        chosen.to_string_lossy().as_bytes(),
    )?)
}

fn linked_to(recent: &Path) -> Option<PathBuf> {
    let path = fs::read_to_string(link_beside(recent)).ok()?;
    Some(path.into())
}

fn link_beside(recent: &Path) -> PathBuf {
    recent.with_extension("link")
}

//! The matches that were played on a terminal, each in a file of its own.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::MatchFile;
use crate::entities::Match;

const MOST_KEPT: usize = 20;

/// The folder of recent matches.
#[derive(Clone, Debug)]
pub struct Recent(PathBuf);

/// The match that was played last, and its file. Another game may add a later one at any time.
#[derive(Clone, Debug)]
pub struct LastMatch {
    /// Its file among the recent matches.
    pub path: PathBuf,
    /// How it stands.
    pub contest: Match,
}

impl Recent {
    /// The one in the user's data folder, if they have such a folder.
    pub fn of_this_user() -> Option<Self> {
        Some(Self(
            dirs::data_local_dir()?.join("tictactoe").join("matches"),
        ))
    }

    /// The user's last match, or what to do without one.
    pub fn last_of_this_user() -> Result<PathBuf> {
        let last = Self::of_this_user().and_then(|recent| recent.last());
        last.context("no match has been played on a terminal yet; give a file")
    }

    /// The match that was changed last, if it can be read.
    pub fn last_match(&self) -> Option<LastMatch> {
        let path = self.last()?;
        let contest = super::read(&path, None).ok()?.current().clone();
        Some(LastMatch { path, contest })
    }

    fn last(&self) -> Option<PathBuf> {
        self.files().pop()
    }

    /// A file for one more match, for which the oldest make room.
    pub(super) fn add(&self) -> Result<MatchFile> {
        fs::create_dir_all(&self.0).with_context(|| format!("cannot make {}", self.0.display()))?;
        for old in self.files().iter().rev().skip(MOST_KEPT - 1) {
            fs::remove_file(old).ok();
            fs::remove_file(link_beside(old)).ok();
        }
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        MatchFile::new(&self.0.join(format!(
            "match-{}-{}.sgf",
            time.as_millis(),
            std::process::id()
        )))
    }

    /// Oldest first.
    fn files(&self) -> Vec<PathBuf> {
        let is_ours = |name: &str| name.starts_with("match-") && name.ends_with(".sgf");
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
        let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
        files.sort_by_cached_key(|file| {
            (
                file.metadata().and_then(|it| it.modified()).ok(),
                file.clone(),
            )
        });
        files
    }
}

/// Notes, beside a recent match, the file that the players keep it in too.
pub(super) fn link(recent: &Path, chosen: &Path) -> Result<()> {
    let chosen = path::absolute(chosen)?;
    Ok(fs::write(
        link_beside(recent),
        chosen.to_string_lossy().as_bytes(),
    )?)
}

/// The file that the players kept a recent match in too, if they chose one.
pub(super) fn linked_to(recent: &Path) -> Option<PathBuf> {
    fs::read_to_string(link_beside(recent))
        .ok()
        .map(PathBuf::from)
}

fn link_beside(recent: &Path) -> PathBuf {
    recent.with_extension("link")
}

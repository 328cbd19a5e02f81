//! The record store on a disk: the file that the players chose, and a recent match that they did not.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{MatchFile, Recent, recent};
use crate::boundaries::RecordStore;
use crate::entities::Record;

/// Where one match is being kept. The default is nowhere.
#[derive(Debug, Default)]
pub struct Files {
    /// The file of `--save`, `--resume` or `save`.
    pub chosen: Option<MatchFile>,
    /// With this, the match is also kept unasked.
    pub recent: Option<Recent>,
    /// Its file there.
    automatic: Option<MatchFile>,
    /// The last failure, which is not reported again at every move.
    failure: Option<String>,
    /// The automatic file and the chosen one, when it was last noted that they go together.
    linked: Option<(PathBuf, PathBuf)>,
}

impl RecordStore for Files {
    fn keep(&mut self, record: &Record) -> Result<()> {
        let chosen = self
            .chosen
            .as_mut()
            .map_or(Ok(()), |file| file.write(record));
        let kept = chosen.and(self.keep_unasked(record)).and(self.link());
        let failure = kept
            .as_ref()
            .err()
            .map(|error| error.root_cause().to_string());
        match std::mem::replace(&mut self.failure, failure) {
            before if before == self.failure => Ok(()),
            _ => kept,
        }
    }

    fn keep_as(&mut self, name: Option<String>, record: &Record) -> Result<Option<String>> {
        let wanted = name.map(|name| with_home(Path::new(&name)));
        if let Some(file) = &mut self.chosen
            && wanted.as_ref().is_none_or(|path| *path == file.path)
        {
            file.write(record)?;
            return Ok(Some(file.path.display().to_string()));
        }
        let path = wanted
            .or_else(free_name)
            .context("give a name, as in: save ours.sgf")?;
        let mut file = MatchFile::new(&path)?;
        file.write(record)?;
        self.chosen = Some(file);
        self.link()?;
        Ok(Some(path.display().to_string()))
    }
}

impl Files {
    /// Keeps each match among these recent ones, if any are given, and in no chosen file yet.
    pub fn new(recent: Option<Recent>) -> Self {
        Self {
            recent,
            ..Self::default()
        }
    }

    /// Takes up one of the recent matches, and any file that it was saved in.
    pub fn resume_recent(&mut self, path: &Path, win: Option<usize>) -> Result<Record> {
        let (file, record) = MatchFile::resume(path, win)?;
        self.recent = Recent::of_this_user();
        self.automatic = Some(file);
        // A file that has been deleted since is no longer wanted.
        if self.chosen.is_none()
            && let Some(chosen) = recent::linked_to(path)
            && chosen.exists()
        {
            self.chosen = Some(MatchFile::holding(&chosen, &record));
        }
        Ok(record)
    }

    /// Lets a later [`Files::resume_recent`] find the chosen file.
    fn link(&mut self) -> Result<()> {
        let (Some(automatic), Some(chosen)) = (&self.automatic, &self.chosen) else {
            return Ok(());
        };
        let pair = Some((automatic.path.clone(), chosen.path.clone()));
        if self.linked != pair {
            recent::link(&automatic.path, &chosen.path)
                .context("a bare --resume will not keep this file up to date")?;
            self.linked = pair;
        }
        Ok(())
    }

    fn keep_unasked(&mut self, record: &Record) -> Result<()> {
        // Until its first move, a new match must not take the place of the last one.
        let has_moves = record.games().any(|it| !it.game().moves().is_empty());
        let Some(recent) = &self.recent else {
            return Ok(());
        };
        match self.automatic.as_mut().map(|file| file.write(record)) {
            Some(Ok(())) => Ok(()),
            None if !has_moves => Ok(()),
            // If another game has resumed the same match, each goes on in a file of its own.
            _ => {
                let mut file = recent.add()?;
                file.write(record)
                    .context("the match is not being kept for --resume")?;
                self.automatic = Some(file);
                Ok(())
            }
        }
    }
}

/// No shell has seen a name that is typed in the game, so its `~` is still there.
fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), dirs::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

fn free_name() -> Option<PathBuf> {
    let mut names = (1..10_000).map(|number| PathBuf::from(format!("tictactoe-{number}.sgf")));
    names.find(|name| !name.exists())
}

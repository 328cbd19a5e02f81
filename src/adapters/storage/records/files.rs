//! The record store on a disk: the file that the players chose, and a recent match that they did not.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::disk::{ChangedElsewhere, Readers};
use super::rescue::Rescue;
use super::{MatchFile, Recent, recent};
use crate::boundaries::RecordStore;
use crate::entities::{Game, Record};

/// Where one match is being kept. The default is nowhere. Call [`Files::finish`] when play is over.
#[derive(Debug, Default)]
pub struct Files {
    /// The file of `--save`, `--resume` or `save`.
    pub chosen: Option<MatchFile>,
    /// With this, the match is also kept unasked.
    pub recent: Option<Recent>,
    /// Its file there.
    automatic: Option<MatchFile>,
    /// Where the match goes while it cannot be saved.
    pub(super) rescue: Rescue,
    /// The game as it was resumed. Only looking at it makes no copy.
    resumed: Option<Game>,
    /// The automatic file and the chosen one, when it was last noted that they go together.
    linked: Option<(PathBuf, PathBuf)>,
    /// What the players should be told about the file that was resumed, such as a game that was not read.
    pub notice: Option<String>,
}

impl RecordStore for Files {
    fn keep(&mut self, record: &Record) -> Result<()> {
        let chosen = self
            .chosen
            .as_mut()
            .map_or(Ok(()), |file| file.keep_or_rescue(record, &mut self.rescue));
        let outcomes = [chosen, self.keep_unasked(record), self.link()];
        let failures = outcomes.into_iter().filter_map(Result::err);
        match failures.reduce(|first, next| anyhow!("{first:#}; and {next:#}")) {
            Some(failure) => Err(failure),
            None => Ok(()),
        }
    }

    fn keep_as(&mut self, name: Option<String>, record: &Record) -> Result<Option<String>> {
        let wanted = name.map(|name| with_home(Path::new(&name)));
        if let Some(file) = &mut self.chosen
            && wanted
                .as_ref()
                .map_or(file.is_working(), |path| path == file.path())
        {
            file.write(record)?;
            return Ok(Some(file.path().display().to_string()));
        }
        let path = wanted
            .or_else(free_name)
            .context("give a name, as in: save ours.sgf")?;
        let mut file = MatchFile::unseen(&path, Readers::Usual);
        let written = file.write(record);
        // With no other file, one that fails is still the one wanted, and is tried again.
        if written.is_ok() || self.chosen.is_none() {
            self.chosen = Some(file);
        }
        written?;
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

    /// Takes up the match in a file. `win` is how many in a row win, if the user has said.
    pub fn resume(&mut self, path: &Path, win: Option<usize>) -> Result<Record> {
        let (file, record) = MatchFile::resume(path, win)?;
        self.notice = file.notice();
        self.chosen = Some(file);
        self.resumed = Some(record.current().game().clone());
        Ok(record)
    }

    /// Takes up one of the recent matches, and any file that it was saved in.
    pub fn resume_recent(&mut self, path: &Path) -> Result<Record> {
        let taken_up = recent::take_up(path)?;
        self.recent = path.parent().map(|folder| Recent(folder.to_owned()));
        let mut files = taken_up.copy.iter().chain(&taken_up.named);
        self.notice = files.find_map(MatchFile::notice);
        // A copy with a game that was not read stays as it is, and the match goes on in a new one.
        self.automatic = taken_up.copy.filter(|copy| copy.ensure_writable().is_ok());
        if self.chosen.is_none() {
            self.chosen = taken_up.named;
        }
        self.resumed = Some(taken_up.record.current().game().clone());
        Ok(taken_up.record)
    }

    /// Writes whatever is not on the disk yet, and so tries a failed save once more.
    ///
    /// The error says what is not saved, and where it has been put instead.
    pub fn finish(&mut self) -> Result<()> {
        let mut files = self.chosen.iter_mut().chain(&mut self.automatic);
        let Some(main_file) = files.next() else {
            return Ok(());
        };
        let saved = main_file.catch_up();
        // Beside a chosen file, the automatic one is only a spare.
        for spare in files {
            spare.catch_up().ok();
        }
        saved.map_err(|error| anyhow!("{error:#}. {}", main_file.give_up(&mut self.rescue)))?;
        self.rescue.discard();
        Ok(())
    }

    /// Lets a later [`Files::resume_recent`] find the chosen file.
    fn link(&mut self) -> Result<()> {
        let (Some(automatic), Some(chosen)) = (&self.automatic, &self.chosen) else {
            return Ok(());
        };
        let pair = Some((automatic.path().to_owned(), chosen.path().to_owned()));
        if self.linked == pair || !automatic.is_in_use() || !chosen.is_in_use() {
            return Ok(());
        }
        self.linked = pair;
        recent::link(automatic.path(), chosen.path())
            .context("a bare --resume will not keep this file up to date")
    }

    fn keep_unasked(&mut self, record: &Record) -> Result<()> {
        let Some(recent) = &self.recent else {
            return Ok(());
        };
        // Until a move is made, this match must not take the place of the last one.
        let game = record.current().game();
        let has_been_played = !game.moves().is_empty() && self.resumed.as_ref() != Some(game);
        if self.automatic.is_none() && !has_been_played {
            self.resumed.take_if(|resumed| resumed != game);
            return Ok(());
        }
        let mut kept = self
            .automatic
            .get_or_insert_with(|| recent.add())
            .keep(record);
        // If another game has resumed the same match, each goes on in a file of its own.
        if kept
            .as_ref()
            .is_err_and(|error| error.is::<ChangedElsewhere>())
        {
            kept = self.automatic.insert(recent.add()).keep(record);
        }
        kept.context("the match is not being kept for --resume")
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

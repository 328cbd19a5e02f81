//! One file that a match is kept in.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::disk::{GuardedFile, Readers};
use super::reading::{self, Opened};
use super::rescue::Rescue;
use super::text::Text;
use crate::adapters::storage::sgf::{self, Remark};
use crate::entities::Record;

/// A file that follows a match. Each call is given a later state of one record.
#[derive(Debug)]
pub struct MatchFile {
    file: GuardedFile,
    text: Text,
    /// How many bytes at the start of the file and of the text are known to be the same.
    bytes_in_common: usize,
    /// How far the text has got.
    played: Option<Progress>,
    /// How far the file has got.
    saved: Option<Progress>,
    /// Why the last write failed, if it did.
    failure: Option<String>,
    /// Why games in it were not read when it was resumed.
    unread: Vec<Remark>,
    /// What was in doubt about the others.
    doubts: Vec<Remark>,
}

#[derive(Clone, Copy, Debug)]
struct Progress {
    game: usize,
    moves: usize,
}

impl MatchFile {
    /// A file that is not there yet.
    pub fn new(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} is there already; give another name, or go on with it by --resume"
        );
        Ok(Self::unseen(path, Readers::Usual))
    }

    /// A file to go on with, and its games. `win` is how many in a row win, if the user has said.
    pub fn resume(path: &Path, win: Option<usize>) -> Result<(Self, Record)> {
        let Opened {
            bytes,
            record,
            unread,
            doubts,
        } = reading::open(path, win)?;
        let mut file = Self::unseen(path, Readers::Usual);
        if sgf::write(&record).as_bytes() != bytes {
            file.text = Text::after(&bytes, &record);
        }
        file.file = GuardedFile::holding(path, bytes);
        file.saved = Some(Progress::of(&record));
        file.unread = unread;
        file.doubts = doubts;
        Ok((file, record))
    }

    /// A file that has not been read. If it is there already, every write fails and says so.
    pub(super) fn unseen(path: &Path, readers: Readers) -> Self {
        Self {
            file: GuardedFile::new(path, readers),
            text: Text::default(),
            bytes_in_common: 0,
            played: None,
            saved: None,
            failure: None,
            unread: Vec::new(),
            doubts: Vec::new(),
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Fails if a game in it was not read, because what is added after that game could be lost with it.
    pub fn ensure_writable(&self) -> Result<()> {
        ensure!(
            self.unread.is_empty(),
            "it has a game that was not read ({}), so it is left as it is; to go on with its other \
             games, add --save with the name of a new file",
            Remark::list(&self.unread)
        );
        Ok(())
    }

    /// What the players should know about the games that were in it, if anything.
    pub(super) fn notice(&self) -> Option<String> {
        if !self.unread.is_empty() {
            Some(format!("Left out {}.", Remark::list(&self.unread)))
        } else if !self.doubts.is_empty() {
            Some(format!("Note on {}.", Remark::list(&self.doubts)))
        } else {
            None
        }
    }

    /// False if the last write failed.
    pub(super) fn is_working(&self) -> bool {
        self.failure.is_none()
    }

    /// Whether any of the match is in the file.
    pub(super) fn is_in_use(&self) -> bool {
        self.saved.is_some()
    }

    /// Follows a change. A failure is returned once, and not again at every move.
    pub(super) fn keep(&mut self, record: &Record) -> Result<()> {
        self.take_in(record);
        if !is_due(record) || self.is_up_to_date() {
            return Ok(());
        }
        let known_failure = self.failure.clone();
        // Programs play thousands of games, so each is added when it ends, at the cost of that game alone.
        let written = if !has_a_person(record) && self.has_only_grown() {
            self.write_by(GuardedFile::extend_to)
        } else {
            self.write_by(GuardedFile::replace)
        };
        if self.failure == known_failure {
            return Ok(());
        }
        written
    }

    /// The same, and for as long as the file fails, the match is kept by `rescue`.
    pub(super) fn keep_or_rescue(&mut self, record: &Record, rescue: &mut Rescue) -> Result<()> {
        let kept = self.keep(record);
        if self.is_working() {
            rescue.discard();
        } else if is_due(record) {
            return rescue.take_over(self.text.bytes(), kept.err());
        }
        kept
    }

    /// Writes the match now, because a player has asked.
    pub(super) fn write(&mut self, record: &Record) -> Result<()> {
        self.take_in(record);
        if self.is_untouched() {
            return Ok(());
        }
        self.write_by(GuardedFile::replace)
    }

    /// Writes whatever is not in the file yet.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        if self.is_up_to_date() {
            return Ok(());
        }
        self.write_by(GuardedFile::replace)
    }

    /// Puts the match somewhere else. Returns what the file lacks, and where that now is.
    pub(super) fn give_up(&self, rescue: &mut Rescue) -> String {
        let missing = match self.saved {
            Some(Progress { game, moves }) => format!("What came after game {game}, move {moves}"),
            None => "The match".to_owned(),
        };
        format!(
            "{missing} is not saved there. {}",
            rescue.finish(self.text.bytes())
        )
    }

    fn take_in(&mut self, record: &Record) {
        self.text.update(record);
        self.played = Some(Progress::of(record));
    }

    fn write_by(&mut self, write: fn(&mut GuardedFile, &[u8]) -> Result<()>) -> Result<()> {
        let written = self
            .ensure_writable()
            .and_then(|()| write(&mut self.file, self.text.bytes()));
        self.failure = written.as_ref().err().map(ToString::to_string);
        written.with_context(|| format!("cannot write {}", self.path().display()))?;
        self.bytes_in_common = self.text.settled_bytes();
        self.saved = self.played;
        Ok(())
    }

    fn is_up_to_date(&self) -> bool {
        self.played.is_none() || self.is_untouched() || self.text.bytes() == self.file.seen()
    }

    /// Whether this is another program's file, to which nothing has been added.
    fn is_untouched(&self) -> bool {
        self.text.is_all_theirs() && self.bytes_in_common == 0
    }

    fn has_only_grown(&self) -> bool {
        let new_end = &self.text.bytes()[self.bytes_in_common..];
        let old_end = &self.file.seen()[self.bytes_in_common..];
        new_end.starts_with(old_end)
    }
}

/// A person's every move is saved. Between programs, a game is saved when it ends.
fn is_due(record: &Record) -> bool {
    has_a_person(record) || record.current().game().is_over()
}

fn has_a_person(record: &Record) -> bool {
    let players = record.current().players();
    players.x.is_person() || players.o.is_person()
}

impl Progress {
    fn of(record: &Record) -> Self {
        Self {
            game: record.games().count(),
            moves: record.current().game().moves().len(),
        }
    }
}

//! The text of a record as it grows. Only the current game is written out again at each move.

use crate::adapters::storage::sgf;
use crate::entities::{Game, Match, Record};

/// The default is that of a file with no game yet.
#[derive(Debug, Default)]
pub struct Text {
    bytes: Vec<u8>,
    /// How many of the bytes will never change.
    settled_bytes: usize,
    /// How many games need never be written again.
    settled_games: usize,
    /// Another program's last game, for as long as it is the first that is not settled.
    theirs: Option<Game>,
}

impl Text {
    /// Another program's text and the games in it. That text stays, and new games go after it.
    pub fn after(text: &[u8], record: &Record) -> Self {
        let bytes = [&sgf::without_utf16(text), &b"\n"[..]].concat();
        Self {
            settled_bytes: bytes.len(),
            settled_games: record.games().count() - 1,
            theirs: Some(record.current().game().clone()),
            bytes,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn settled_bytes(&self) -> usize {
        self.settled_bytes
    }

    /// Whether there is nothing in it yet but another program's games.
    pub fn is_all_theirs(&self) -> bool {
        self.theirs.is_some() && self.bytes.len() == self.settled_bytes
    }

    /// Takes in a later state of the same record.
    pub fn update(&mut self, record: &Record) {
        self.bytes.truncate(self.settled_bytes);
        let mut games = record.games().skip(self.settled_games).peekable();
        while let Some(contest) = games.next() {
            self.bytes.extend(self.text_of(contest).bytes());
            if games.peek().is_some() {
                self.settled_bytes = self.bytes.len();
                self.settled_games += 1;
                self.theirs = None;
            }
        }
    }

    fn text_of(&self, contest: &Match) -> String {
        match &self.theirs {
            Some(theirs) if theirs == contest.game() => String::new(),
            Some(_) => sgf::replacement(contest),
            None => sgf::write_game(contest),
        }
    }
}

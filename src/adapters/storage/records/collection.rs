//! A file that takes finished games one after another, whoever played them.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::adapters::storage::sgf;
use crate::entities::{Game, Match, PerMark, Player, Score};

/// A record that only grows.
#[derive(Debug)]
pub struct Collection(File);

impl Collection {
    /// A new file. One that is there already is never replaced.
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create_new(path).map(Self);
        file.with_context(|| {
            format!(
                "cannot create {} (give the name of a new file)",
                path.display()
            )
        })
    }

    /// Adds a game, unless that would make the file too large to read.
    pub fn add(&mut self, players: PerMark<Player>, game: Game) -> Result<()> {
        let text = sgf::write_game(&Match::resumed(players, game, Score::default()));
        let length = self.0.metadata()?.len();
        let fits = length + text.len() as u64 <= sgf::LARGEST as u64;
        ensure!(fits, "a record holds {} MiB at most", sgf::LARGEST >> 20);
        // Half a game would spoil the whole ones before it.
        Ok(self
            .0
            .write_all(text.as_bytes())
            .inspect_err(|_| drop(self.0.set_len(length)))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::examples::{DRAWN, game_after, red_and_blue};

    #[test]
    fn a_file_never_grows_past_what_can_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let mut collection = Collection::create(&folder.path().join("games.sgf")).unwrap();
        collection.0.set_len(sgf::LARGEST as u64 - 1).unwrap();
        let refusal = collection
            .add(red_and_blue(), game_after(DRAWN))
            .unwrap_err();
        assert_eq!(refusal.to_string(), "a record holds 4 MiB at most");
    }
}

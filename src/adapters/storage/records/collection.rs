//! A file that takes finished games one after another, whoever played them.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::disk::{GuardedFile, Readers};
use super::rescue::Rescue;
use crate::adapters::storage::sgf;
use crate::entities::{Game, Match, PerMark, Player, Score};

/// A record that only grows.
#[derive(Debug)]
pub struct Collection {
    file: GuardedFile,
    text: Vec<u8>,
    games: usize,
    saved_games: usize,
    /// Why the last write failed, if it did.
    failure: Option<String>,
    rescue: Rescue,
}

impl Collection {
    /// A new file. One that is there already is never replaced.
    pub fn create(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} is there already; give the name of a new file"
        );
        let mut file = GuardedFile::new(path, Readers::Usual);
        file.replace(&[])
            .with_context(|| format!("cannot create {name}"))?;
        Ok(Self {
            file,
            text: Vec::new(),
            games: 0,
            saved_games: 0,
            failure: None,
            rescue: Rescue::default(),
        })
    }

    /// Adds a game, and any that could not be added before. A failure is returned once, and not at every game.
    pub fn add(&mut self, players: PerMark<Player>, game: Game) -> Result<()> {
        let contest = Match::resumed(players, game, Score::default());
        self.text.extend(sgf::write_game(&contest).bytes());
        self.games += 1;
        let known_failure = self.failure.clone();
        let Err(failure) = self.write() else {
            return Ok(());
        };
        let news = (self.failure != known_failure).then_some(failure);
        let unsaved = &self.text[self.file.seen().len()..];
        self.rescue.take_over(unsaved, news)
    }

    /// Tries a failed write once more. The error says which games are missing, and where they now are.
    pub fn finish(mut self) -> Result<()> {
        if self.saved_games == self.games {
            return Ok(());
        }
        self.write().map_err(|error| {
            let first = self.saved_games + 1;
            let rescued = self.rescue.finish(&self.text[self.file.seen().len()..]);
            anyhow!("{error:#}. The tournament is not saved there from game {first} on. {rescued}")
        })
    }

    fn write(&mut self) -> Result<()> {
        let written = self.file.extend_to(&self.text);
        self.failure = written.as_ref().err().map(ToString::to_string);
        written.with_context(|| format!("cannot write {}", self.file.path().display()))?;
        self.saved_games = self.games;
        self.rescue.discard();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::adapters::storage::records::read;
    use crate::entities::examples::{DRAWN, game_after, red_and_blue};

    #[test]
    fn a_failure_is_told_once_and_its_games_wait_elsewhere_until_it_has_passed() {
        let folder = tempfile::tempdir().unwrap();
        let unsaved = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sgf");
        let mut collection = Collection::create(&path).unwrap();
        collection.rescue = Rescue::within(Some(unsaved.path().to_owned()));
        let mut add = || collection.add(red_and_blue(), game_after(DRAWN)).is_ok();
        assert!(add());
        fs::remove_dir_all(&folder).unwrap();
        assert_eq!([add(), add()], [false, true]);
        let waiting = fs::read_dir(&unsaved)
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        assert_eq!(read(&waiting, None).unwrap().games().count(), 2);

        fs::create_dir(&folder).unwrap();
        collection.finish().unwrap();

        assert_eq!(read(&path, None).unwrap().games().count(), 3);
        assert!(!waiting.exists());
    }
}

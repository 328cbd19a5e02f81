//! The second place for games that their own file will not take.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow};

use super::disk::{GuardedFile, Readers};
use super::{data_folder, unique_name};
use crate::adapters::storage::sgf::LARGEST;

/// How each game that this program writes begins.
const START_OF_A_GAME: &[u8] = b"(;FF[4]";

/// Follows the games from the first failed save on, so that they are on the disk however the run ends.
#[derive(Debug)]
pub struct Rescue {
    folder: Option<PathBuf>,
    /// The files that no more games fit in.
    full: Vec<PathBuf>,
    /// How many bytes those hold.
    full_bytes: usize,
    last: Option<GuardedFile>,
}

impl Default for Rescue {
    /// In the user's data folder.
    fn default() -> Self {
        Self::within(data_folder("unsaved"))
    }
}

impl Rescue {
    pub fn within(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            full: Vec::new(),
            full_bytes: 0,
            last: None,
        }
    }

    /// Keeps these games. If there is a failure to tell of, it then says where they are.
    pub fn take_over(&mut self, games: &[u8], failure: Option<Error>) -> Result<()> {
        let is_kept = self.keep(games).is_ok();
        match (failure, &self.folder) {
            (None, _) => Ok(()),
            (Some(failure), Some(folder)) if is_kept => Err(anyhow!(
                "{failure:#}; until that is mended, the games go in {}",
                folder.display()
            )),
            (Some(failure), _) => Err(failure),
        }
    }

    /// Keeps these games for good, and returns the words that say where.
    /// If that fails too, the words hold the games themselves.
    pub fn finish(&mut self, games: &[u8]) -> String {
        if let Err(error) = self.keep(games) {
            return format!(
                "Nor could it go in your data folder: {error:#}. To keep it, put this text in a file:\n{}",
                String::from_utf8_lossy(games.trim_ascii_end())
            );
        }
        let paths = self.hand_over();
        let names = Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
        format!(
            "It is kept here instead, for you to move where you want it:\n{}",
            names.join("\n")
        )
    }

    /// Deletes its files, because the games have been saved after all.
    pub fn discard(&mut self) {
        for path in self.hand_over() {
            fs::remove_file(path).ok();
        }
    }

    /// Returns its files, and will not touch them again.
    fn hand_over(&mut self) -> Vec<PathBuf> {
        let mut paths = std::mem::take(&mut self.full);
        paths.extend(self.last.take().map(|file| file.path().to_owned()));
        self.full_bytes = 0;
        paths
    }

    /// Each call is given a later state of the same games, in which only the last can have changed.
    fn keep(&mut self, games: &[u8]) -> Result<()> {
        let folder = self.folder.as_ref().context("there is no data folder")?;
        loop {
            let rest = games.get(self.full_bytes..).unwrap_or_default();
            let part = &rest[..length_that_fits(rest)];
            let file = self.last.get_or_insert_with(|| {
                let name = format!("{}-part-{}.sgf", unique_name(), self.full.len() + 1);
                GuardedFile::new(&folder.join(name), Readers::Owner)
            });
            if part.starts_with(file.seen()) {
                file.extend_to(part)?;
            } else {
                file.replace(part)?;
            }
            if part.len() == rest.len() {
                return Ok(());
            }
            self.full.push(file.path().to_owned());
            self.full_bytes += part.len();
            self.last = None;
        }
    }
}

/// The length of as many whole games as one record can hold.
fn length_that_fits(games: &[u8]) -> usize {
    if games.len() <= LARGEST {
        return games.len();
    }
    let starts_a_game =
        |&at: &usize| games[at - 1] == b'\n' && games[at..].starts_with(START_OF_A_GAME);
    (1..=LARGEST).rfind(starts_a_game).unwrap_or(LARGEST)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adapters::storage::sgf;
    use crate::entities::examples::{DRAWN, match_after};

    #[test]
    fn games_that_are_too_many_for_one_record_are_split_between_games() {
        let folder = tempfile::tempdir().unwrap();
        let mut rescue = Rescue::within(Some(folder.path().to_owned()));
        let game = sgf::write_game(&match_after(DRAWN));
        let most = LARGEST / game.len();

        for count in [1, most + 1, most + 2] {
            rescue.keep(game.repeat(count).as_bytes()).unwrap();
        }

        let paths = rescue.hand_over();
        let parts = Vec::from_iter(paths.iter().map(|path| fs::read_to_string(path).unwrap()));
        assert!(parts == [game.repeat(most), game.repeat(2)]);
    }
}

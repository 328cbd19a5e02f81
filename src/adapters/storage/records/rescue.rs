//! The last resort for games that their own file would not take.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::disk::{GuardedFile, Readers};
use super::{data_folder, unique_name};
use crate::adapters::storage::sgf::LARGEST;

/// How each game that this program writes begins.
const START_OF_A_GAME: &[u8] = b"(;FF[4]";

/// Writes these games in the user's data folder, and returns the words that say where.
/// If that fails too, the words hold the games themselves.
pub fn rescue(games: &[u8]) -> String {
    let folder = data_folder("unsaved").context("there is no data folder");
    match folder.and_then(|folder| write_in(&folder, games)) {
        Ok(paths) => {
            let paths = Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
            format!(
                "It is kept here instead, for you to move where you want it:\n{}",
                paths.join("\n")
            )
        }
        Err(error) => format!(
            "Nor could it go in your data folder: {error:#}. To keep it, put this text in a file:\n{}",
            String::from_utf8_lossy(games.trim_ascii_end())
        ),
    }
}

fn write_in(folder: &Path, mut games: &[u8]) -> Result<Vec<PathBuf>> {
    let name = unique_name();
    let mut paths = Vec::new();
    while !games.is_empty() {
        let (part, rest) = games.split_at(length_that_fits(games));
        let path = folder.join(format!("{name}-part-{}.sgf", paths.len() + 1));
        GuardedFile::new(&path, Readers::Owner).replace(part)?;
        paths.push(path);
        games = rest;
    }
    Ok(paths)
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
    use std::fs;

    use super::*;
    use crate::adapters::storage::sgf;
    use crate::entities::examples::{DRAWN, match_after};

    #[test]
    fn games_that_are_too_many_for_one_record_are_split_between_games() {
        let folder = tempfile::tempdir().unwrap();
        let game = sgf::write_game(&match_after(DRAWN));
        let most = LARGEST / game.len();

        let paths = write_in(folder.path(), game.repeat(most + 2).as_bytes()).unwrap();

        let parts = Vec::from_iter(paths.iter().map(|path| fs::read_to_string(path).unwrap()));
        assert!(parts == [game.repeat(most), game.repeat(2)]);
    }
}

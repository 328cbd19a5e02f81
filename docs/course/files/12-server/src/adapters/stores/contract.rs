//! What every store must do. Each test runs on both.

use rstest::rstest;
use tempfile::TempDir;

use super::{FileStore, Load, MemoryStore};
use crate::entities::examples::{FIRST_WINS, game_after, match_after, red_and_blue};
use crate::entities::{Concession, Mark, Record};

/// Makes an empty store, which may use the folder.
type NewStore = fn(&TempDir) -> Box<dyn Load>;

fn memory(_: &TempDir) -> Box<dyn Load> {
    Box::new(MemoryStore::default())
}

fn file(folder: &TempDir) -> Box<dyn Load> {
    let path = folder.path().join("match.txt");
    Box::new(FileStore { path })
}

#[rstest]
fn a_resigned_game_comes_back_resigned(#[values(memory, file)] new_store: NewStore) {
    let folder = TempDir::new().unwrap();
    for loser in [Mark::X, Mark::O] {
        let mut store = new_store(&folder);
        let mut game = game_after(&[5]);
        game.concede(loser, Concession::Resignation).unwrap();
        let mut record = Record::new(match_after(&[]));
        record.replace_game(game);

        store.keep(&record).unwrap();

        assert_eq!(store.load().unwrap(), record);
    }
}

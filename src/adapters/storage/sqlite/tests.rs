//! The file on a real disk: each released format, and what must be left alone.

use std::fs;

use rstest::rstest;
use tempfile::tempdir;

use super::file::{FILE, open};
use super::*;
use crate::entities::examples::*;
use crate::entities::{Concession, Mark, Match, PerMark, Rotation, Rules, Score};
use crate::online::examples::*;

fn sql(path: &Path, statements: &str) {
    Connection::open(path)
        .unwrap()
        .execute_batch(statements)
        .unwrap();
}

#[test]
fn a_checkpoint_asks_for_a_full_sync() {
    let folder = tempdir().unwrap();
    let file = open(folder.path()).unwrap();
    let is_full = file.pragma_query_value(None, "checkpoint_fullfsync", |row| row.get(0));
    assert_eq!(is_full, Ok(true));
}

/// Files of a released format must open for ever: add to this test, and never change it.
#[test]
fn a_file_of_format_1_opens_whole() {
    let folder = tempdir().unwrap();
    sql(
        &folder.path().join("games.sqlite"),
        include_str!("format-1.sql"),
    );
    let (mut game, players) = (
        game_after(&[5, 1]),
        against_the_computer(&[]).players().clone(),
    );
    game.concede(Mark::X, Concession::Resignation).unwrap();
    let earlier = Score {
        wins: PerMark { x: 1, o: 2 },
        draws: 3,
    };
    let mut store = SqliteStore::open(folder.path()).unwrap();
    assert_eq!(
        store.load(TableId(1)).unwrap(),
        Some(table_of(Match::resumed(players, game, earlier)))
    );
    assert_eq!(store.new_id(), TableId(2));
}

#[rstest]
#[case::newer(|path: &Path| sql(path, "PRAGMA user_version = 3"), "newer tictactoe")]
#[case::another_programs(|path: &Path| sql(path, "ALTER TABLE games RENAME TO pets"), "not a file of games")]
#[case::not_a_database(|path: &Path| fs::write(path, "shopping list").unwrap(), "damaged")]
#[case::one_byte(|path: &Path| fs::write(path, "\n").unwrap(), "damaged")]
#[case::cut_short(|path: &Path| fs::write(path, &fs::read(path).unwrap()[..1024]).unwrap(), "damaged")]
fn a_file_that_cannot_be_trusted_is_refused_and_untouched(
    #[case] spoil: fn(&Path),
    #[case] complaint: &str,
) {
    let folder = tempdir().unwrap();
    let path = folder.path().join(FILE);
    drop(open(folder.path()).unwrap());
    spoil(&path);
    let before = fs::read(&path).unwrap();
    let error = format!("{:#}", open(folder.path()).unwrap_err());
    assert!(error.contains(complaint), "{error}");
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_second_server_is_kept_out() {
    let folder = tempdir().unwrap();
    drop(open(folder.path()).unwrap());
    let _first = open(folder.path()).unwrap();
    assert!(format!("{:#}", open(folder.path()).unwrap_err()).contains("another server"));
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let folder = tempdir().unwrap();
    sql(&folder.path().join(FILE), include_str!("format-2.sql"));
    let mut store = SqliteStore::open(folder.path()).unwrap();
    let table = table_of(conceded(Concession::Time).with_rotation(Rotation::KeepMarks));
    let awaited = Reservation::Seat(ReservedSeat {
        token: table.token(Mark::X),
        is_awaited: true,
    });
    let inviting = Reservation::Invitation(Invitation {
        player: person("Red"),
        rules: Rules::default(),
        code: Code(7),
    });
    assert_eq!(store.load(TableId(1)).unwrap(), Some(table));
    for (visitor, reservation) in [
        (Visitor(u64::MAX), awaited),
        (Visitor(u64::MAX - 1), inviting),
    ] {
        assert_eq!(store.reservation_of(visitor).unwrap(), Some(reservation));
    }
}

/// A file of format 1 with a second game, which is older than the first and has these moves.
fn format_1_with(moves: &str) -> (tempfile::TempDir, SqliteStore) {
    let folder = tempdir().unwrap();
    let second = format!(
        "INSERT INTO games SELECT 2, x, o, x_secret, o_secret, 3, 3, 3, 'X', '{moves}', \
         NULL, NULL, 0, 0, 0, 1 FROM games"
    );
    sql(
        &folder.path().join(FILE),
        &[include_str!("format-1.sql"), &second].concat(),
    );
    let store = SqliteStore::open(folder.path()).unwrap();
    (folder, store)
}

#[rstest]
#[case::in_play("5", [false, true])]
#[case::won("1 4 2 5 3", [true, false])]
fn the_upgrade_finds_out_which_games_are_finished(#[case] moves: &str, #[case] kept: [bool; 2]) {
    let (_folder, mut store) = format_1_with(moves);
    assert!(store.make_room(2, &|_| false).unwrap());
    assert_eq!(
        [1, 2].map(|id| store.load(TableId(id)).unwrap().is_some()),
        kept
    );
}

#[test]
fn a_damaged_row_counts_as_missing_and_spoils_no_other() {
    let (_folder, mut store) = format_1_with("5 5");
    assert_eq!(
        [1, 2].map(|id| store.load(TableId(id)).unwrap().is_some()),
        [true, false]
    );
}

#[test]
fn a_large_store_frees_several_finished_games_at_once_but_none_in_play_with_them() {
    let mut store = SqliteStore::in_memory().unwrap();
    for number in 0..2 * PART_FREED {
        let contest = match_after(if number < 5 { DRAWN } else { &[] });
        let table = Table::new(store.new_id(), contest, SECRETS);
        store.save(&table, second(1)).unwrap();
    }
    for (most, left) in [(2_000, 1_997), (1_996, 1_995)] {
        assert!(store.make_room(most, &|_| false).unwrap());
        assert_eq!(count_games(&store.connection).unwrap(), left);
    }
}

#[test]
fn the_log_of_an_emptied_file_is_kept() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("games.sqlite-wal");
    fs::write(folder.path().join(FILE), "").unwrap();
    fs::write(&log, "recent games").unwrap();
    assert!(format!("{:#}", open(folder.path()).unwrap_err()).contains("its log"));
    assert_eq!(fs::read(&log).unwrap(), b"recent games");
}

#[cfg(unix)]
#[test]
fn in_a_folder_that_others_can_read_the_files_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, _store) = format_1_with("5");
    let files = fs::read_dir(folder.path()).unwrap();
    let modes = files.map(|file| file.unwrap().metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(Vec::from_iter(modes), [0o600; 2]);
}

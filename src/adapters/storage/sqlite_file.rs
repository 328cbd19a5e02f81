//! Opening the file: making a new one, and leaving alone one that cannot be trusted.

use std::fs::DirBuilder;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, ErrorCode};

use super::row;

const FILE: &str = "games.sqlite";
/// Kept in SQLite's `user_version`. A change to the row needs a new number and a migration.
const FORMAT: i32 = 1;
const WAY_OUT: &str = "it is untouched: move it away, or give another folder with --data";

/// With a write-ahead log, a commit is one append. It survives a killed program; a power cut may
/// lose the last moves, but not the file. A row is small, so a small page makes the append small.
const SETTINGS: &str =
    "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    PRAGMA cache_size = -512";

pub fn open(folder: &Path) -> Result<Connection> {
    make_private_folder(folder).with_context(|| {
        format!(
            "cannot make {}; give another folder with --data",
            folder.display()
        )
    })?;
    let path = folder.join(FILE);
    open_file(&path).with_context(|| format!("cannot use {}", path.display()))
}

fn open_file(path: &Path) -> Result<Connection> {
    let has_log = path.with_extension("sqlite-wal").exists();
    let connection = Connection::open(path)?;
    // Closing would fold a leftover log into the file, which must not happen to one that is refused.
    connection.set_db_config(KEEP_LOG_ON_CLOSE, has_log)?;
    // Holding the lock keeps a second server out, and saves taking it for every move.
    connection.busy_timeout(Duration::from_millis(500))?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let is_new = inspect(&connection).map_err(explain)?;
    connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    connection.execute_batch(SETTINGS)?;
    if is_new {
        connection.execute_batch(&format!(
            "BEGIN; {}; PRAGMA user_version = {FORMAT}; COMMIT",
            row::CREATE
        ))?;
    }
    Ok(connection)
}

/// Only reads. Returns whether the file is still empty, or what is wrong with it.
fn inspect(connection: &Connection) -> Result<bool> {
    let format: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        format <= FORMAT,
        "it has format {format}, from a newer tictactoe, and this one reads format {FORMAT}; \
         it is untouched: upgrade, or give another folder with --data"
    );
    let health: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    ensure!(health == "ok", "it is damaged; {WAY_OUT}");
    let tables: i64 =
        connection.query_one("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    match (format, tables) {
        (0, 0) => Ok(true),
        (FORMAT, _) if connection.prepare(row::SAVE).is_ok() => Ok(false),
        _ => bail!("it is not a file of games; {WAY_OUT}"),
    }
}

fn explain(error: anyhow::Error) -> anyhow::Error {
    match error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code)
    {
        Some(ErrorCode::DatabaseBusy) => {
            anyhow!("another server has it open; stop that one, or give another folder with --data")
        }
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            anyhow!("it is damaged; {WAY_OUT}")
        }
        _ => error,
    }
}

/// The file holds the secrets of seats, so a new folder is for its owner alone.
fn make_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rstest::rstest;
    use tempfile::tempdir;

    use super::*;
    use crate::adapters::storage::SqliteStore;
    use crate::boundaries::GameStore;
    use crate::entities::examples::*;
    use crate::entities::online::TableId;
    use crate::entities::{Concession, Mark, Match, PerMark, Score};

    fn sql(path: &Path, statements: &str) {
        Connection::open(path)
            .unwrap()
            .execute_batch(statements)
            .unwrap();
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
    #[case::newer(|path: &Path| sql(path, "PRAGMA user_version = 2"), "newer tictactoe")]
    #[case::another_programs(|path: &Path| sql(path, "ALTER TABLE games RENAME TO pets"), "not a file of games")]
    #[case::not_a_database(|path: &Path| fs::write(path, "shopping list").unwrap(), "damaged")]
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
}

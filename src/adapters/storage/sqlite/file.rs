//! Opening the file: making a new one, and leaving alone one that cannot be trusted.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, MAIN_DB};

use super::formats::{self, NEWEST};

pub const FILE: &str = "games.sqlite";
pub const LOG: &str = "games.sqlite-wal";
/// SQLite would take a file that is shorter than its header for a new one.
const HEADER_BYTES: u64 = 100;
const WAY_OUT: &str = "it is untouched: move it away, or give another folder with --data";
const READ_ONLY: &str = "it cannot be written; let this user write to it and to its folder, \
    or give another folder with --data";

/// With a write-ahead log, a commit is one append. A row is small, so a small page makes the append
/// small. A commit neither syncs nor starts a checkpoint: the server asks for those, in `journal`.
/// On macOS only a full sync empties the disk's own cache, which folding the log into the file needs.
const SETTINGS: &str =
    "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = 0; PRAGMA checkpoint_fullfsync = ON; PRAGMA cache_size = -512";

pub fn open(folder: &Path) -> Result<Connection> {
    make_private_folder(folder).with_context(|| {
        format!(
            "cannot make {}; give another folder with --data",
            folder.display()
        )
    })?;
    let path = folder.join(FILE);
    let connection = open_file(&path).map_err(explain);
    connection.with_context(|| format!("cannot use {}", path.display()))
}

fn open_file(path: &Path) -> Result<Connection> {
    let log = path.with_file_name(LOG);
    let [length, log_length] = [path, &log].map(|file| file.metadata().map_or(0, |it| it.len()));
    ensure!(
        !(1..HEADER_BYTES).contains(&length),
        "it is damaged; {WAY_OUT}"
    );
    ensure!(
        length > 0 || log_length == 0,
        "it is empty or missing, but its log, {LOG}, is not; {WAY_OUT}"
    );
    let mut connection = Connection::open(path)?;
    ensure!(!connection.is_readonly(MAIN_DB)?, READ_ONLY);
    // Closing would fold a leftover log into the file, which must not happen to one that is refused.
    connection.set_db_config(KEEP_LOG_ON_CLOSE, log.exists())?;
    // Holding the lock keeps a second server out, and saves taking it for every move.
    connection.busy_timeout(Duration::from_millis(500))?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let format = inspect(&connection)?;
    connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    for file in [path, &log] {
        // Some disks have no permissions, and the server is still of use on them.
        make_private(file).ok();
    }
    connection.execute_batch(SETTINGS)?;
    formats::upgrade(&mut connection, format)?;
    Ok(connection)
}

/// Only reads. Returns the file's format, or what is wrong with it.
fn inspect(connection: &Connection) -> Result<i32> {
    let format: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        format <= NEWEST,
        "it has format {format}, from a newer tictactoe, and this one reads up to format {NEWEST}; \
         it is untouched: upgrade, or give another folder with --data"
    );
    let health: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    ensure!(health == "ok", "it is damaged; {WAY_OUT}");
    ensure!(
        formats::fits(connection, format),
        "it is not a file of games; {WAY_OUT}"
    );
    Ok(format)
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
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => anyhow!(READ_ONLY),
        _ => error,
    }
}

/// The file holds the secrets of seats, so it is for its owner alone, whatever folder it is in.
fn make_private(file: &Path) -> io::Result<()> {
    let permissions = file.metadata()?.permissions();
    #[cfg(unix)]
    let permissions = {
        use std::os::unix::fs::PermissionsExt;
        fs::Permissions::from_mode(permissions.mode() & 0o700)
    };
    fs::set_permissions(file, permissions)
}

fn make_private_folder(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|it| !it.exists()).count();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    // A new folder survives a power cut once its parent is synced. Not every system allows that,
    // and SQLite, which syncs the folder itself, goes on without it too.
    for parent in path::absolute(folder)?.ancestors().skip(1).take(missing) {
        File::open(parent).and_then(|it| it.sync_all()).ok();
    }
    Ok(())
}

//! SQLite's write-ahead log as the store's journal. SQLite appends to it, and the server says when
//! to sync it and when to empty it.

use std::fs::File;

use anyhow::{Context, Result};
use rusqlite::Connection;
use rusqlite::ffi::{SQLITE_IOERR_DIR_FSYNC, SQLITE_IOERR_FSYNC};

use super::SqliteStore;
use super::formats::NEWEST;
use crate::online::{Journal, JournaledStore, Revision};

/// A checkpoint holds up moves for three syncs, so it must be rare. A move adds about 1 KB to the log.
const CHANGES_BETWEEN_CHECKPOINTS: u64 = 30_000;

/// A second handle on the log, with which another thread can sync it.
#[derive(Debug)]
pub struct WriteAheadLog(File);

impl Journal for WriteAheadLog {
    fn sync(&self) -> Result<()> {
        Ok(self.0.sync_data()?)
    }
}

impl SqliteStore {
    /// This store's journal, synced: a server that was killed may have left changes that were not.
    pub fn journal(&self) -> Result<WriteAheadLog> {
        let open = || {
            start_log(&self.connection)?;
            let file = File::options().write(true).open(&self.log)?;
            file.sync_data()?;
            anyhow::Ok(WriteAheadLog(file))
        };
        open().with_context(|| {
            let log = self.log.display();
            format!("cannot write {log}; check the disk, or give another folder with --data")
        })
    }
}

impl JournaledStore for SqliteStore {
    fn revision(&self) -> Revision {
        Revision(self.connection.total_changes())
    }

    fn needs_checkpoint(&self) -> bool {
        self.revision().0 - self.last_checkpoint.0 >= CHANGES_BETWEEN_CHECKPOINTS
    }

    fn checkpoint(&mut self) -> Result<()> {
        self.last_checkpoint = self.revision();
        match empty_log(&self.connection) {
            Ok(()) => {}
            Err(error) if is_failed_sync(&error) => return Err(error.into()),
            // On a full disk, for one, the log still holds every change.
            Err(error) => tracing::error!("cannot move the log into the file of games: {error}"),
        }
        Ok(())
    }
}

fn empty_log(file: &Connection) -> rusqlite::Result<()> {
    file.query_one("PRAGMA wal_checkpoint", [], |_| Ok(()))?;
    start_log(file)
}

/// SQLite syncs on the first write to an empty log. This is that write, so that no move has to be.
fn start_log(file: &Connection) -> rusqlite::Result<()> {
    file.pragma_update(None, "user_version", NEWEST)
}

fn is_failed_sync(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_error().map(|it| it.extended_code.get());
    matches!(code, Some(SQLITE_IOERR_FSYNC | SQLITE_IOERR_DIR_FSYNC))
}

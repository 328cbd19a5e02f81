use std::path::Path;

use anyhow::{Context, Result};
use rusqlite::Connection;

use super::{row, sqlite_file};
use crate::boundaries::GameStore;
use crate::entities::online::{Moment, Table, TableId};

/// A store in one SQLite file.
#[derive(Debug)]
pub struct SqliteStore {
    connection: Connection,
    last_id: i64,
}

impl SqliteStore {
    /// The store in this folder, which is made if it is not there.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::on(sqlite_file::open(folder)?)
    }

    #[cfg(test)]
    pub(super) fn in_memory() -> Result<Self> {
        let connection = Connection::open_in_memory()?;
        connection.execute_batch(row::CREATE)?;
        Self::on(connection)
    }

    fn on(connection: Connection) -> Result<Self> {
        let last_id =
            connection.query_one("SELECT coalesce(max(id), 0) FROM games", [], |row| {
                row.get(0)
            })?;
        Ok(Self {
            connection,
            last_id,
        })
    }
}

impl GameStore for SqliteStore {
    fn new_id(&mut self) -> TableId {
        self.last_id += 1;
        TableId(self.last_id)
    }

    fn save(&mut self, table: &Table, now: Moment) -> Result<()> {
        let mut save = self.connection.prepare_cached(row::SAVE)?;
        row::write(&mut save, table, now).context("cannot save a game")
    }

    fn load(&mut self, id: TableId) -> Result<Option<Table>> {
        let mut select = self
            .connection
            .prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let table = select.query_and_then([id.0], row::read)?.next().transpose();
        table.with_context(|| format!("cannot load game {}", id.0))
    }

    fn clear_before(&mut self, moment: Moment) -> Result<()> {
        self.connection
            .execute("DELETE FROM games WHERE saved < ?", [row::seconds(moment)])?;
        Ok(())
    }
}

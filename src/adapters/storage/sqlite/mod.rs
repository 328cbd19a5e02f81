//! The server's store, in one SQLite file.

mod file;
mod formats;
mod games;
mod journal;
mod reservations;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rusqlite::{Connection, Params, Row};

use crate::online::{
    Code, GameStore, HostStore, Invitation, Moment, Reservation, ReservedSeat, Revision, Table,
    TableId, Token, Visitor,
};

/// Finding what to forget reads every game, so a full store makes room for this part of itself at once.
const PART_FREED: usize = 1_000;

/// A store in one SQLite file.
#[derive(Debug)]
pub struct SqliteStore {
    connection: Connection,
    log: PathBuf,
    last_checkpoint: Revision,
    last_id: i64,
    /// No more games than this are kept. Only when it reaches the limit are they counted.
    most_kept: usize,
}

impl SqliteStore {
    /// The store in this folder, which is made if it is not there.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::on(file::open(folder)?, folder.join(file::LOG))
    }

    #[cfg(test)]
    pub(super) fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        formats::upgrade(&mut connection, 0)?;
        Self::on(connection, PathBuf::new())
    }

    fn on(connection: Connection, log: PathBuf) -> Result<Self> {
        let query = "SELECT coalesce(max(id), 0) FROM games";
        Ok(Self {
            last_id: connection.query_one(query, [], |row| row.get(0))?,
            most_kept: count_games(&connection)?,
            connection,
            log,
            last_checkpoint: Revision::default(),
        })
    }

    /// The games to forget so that this many go, or a few more if they are as good to forget.
    fn first_to_go(
        &self,
        count: usize,
        spare: usize,
        is_in_use: &dyn Fn(TableId) -> bool,
    ) -> Result<Vec<i64>> {
        let query = "SELECT id, is_over FROM games ORDER BY is_over DESC, saved, id";
        let (mut select, mut ids) = (self.connection.prepare_cached(query)?, Vec::new());
        let mut kind_needed = None;
        for row in select.query_map([], |row| Ok((row.get(0)?, row.get::<_, bool>(1)?)))? {
            let (id, is_over) = row?;
            if ids.len() < count {
                kind_needed = Some(is_over);
            } else if ids.len() == count + spare || kind_needed != Some(is_over) {
                break;
            }
            ids.extend((!is_in_use(TableId(id))).then_some(id));
        }
        Ok(ids)
    }
}

impl GameStore for SqliteStore {
    fn new_id(&mut self) -> TableId {
        self.last_id += 1;
        self.most_kept += 1;
        TableId(self.last_id)
    }

    fn save(&mut self, table: &Table, now: Moment) -> Result<()> {
        let mut save = self.connection.prepare_cached(games::SAVE)?;
        games::write(&mut save, table, now).context("cannot save a game")
    }

    fn load(&mut self, id: TableId) -> Result<Option<Table>> {
        let query = "SELECT * FROM games WHERE id = ?";
        one_row(&self.connection, query, [id.0], games::read)
    }

    fn clear_before(&mut self, moment: Moment) -> Result<()> {
        let (file, moment) = (self.connection.transaction()?, [games::seconds(moment)]);
        file.execute("DELETE FROM games WHERE saved < ?", moment)?;
        file.execute("DELETE FROM invitations WHERE saved < ?", moment)?;
        file.commit().context("cannot clear old games")
    }
}

impl HostStore for SqliteStore {
    fn reserve(&mut self, changes: &[(Visitor, Option<Reservation>)], now: Moment) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let file = self.connection.transaction()?;
        for (visitor, reservation) in changes {
            reservations::write(&file, *visitor, reservation.as_ref(), now)?;
        }
        file.commit().context("cannot save a seat or an invitation")
    }

    fn reservation_of(&self, visitor: Visitor) -> Result<Option<Reservation>> {
        reservations::of_visitor(&self.connection, visitor)
    }

    fn find_invitation(&self, code: Code) -> Result<Option<(Visitor, Invitation)>> {
        reservations::find_invitation(&self.connection, code)
    }

    fn find_seat(&self, token: Token) -> Result<Option<(Visitor, ReservedSeat)>> {
        reservations::find_seat(&self.connection, token)
    }

    fn make_room(&mut self, most: usize, is_in_use: &dyn Fn(TableId) -> bool) -> Result<bool> {
        if self.most_kept >= most {
            self.most_kept = count_games(&self.connection)?;
        }
        if let Some(excess) = self.most_kept.checked_sub(most) {
            let ids = self.first_to_go(excess + 1, most / PART_FREED, is_in_use)?;
            let file = self.connection.transaction()?;
            for id in &ids {
                file.prepare_cached("DELETE FROM games WHERE id = ?")?
                    .execute([id])?;
            }
            file.commit().context("cannot make room for a game")?;
            self.most_kept -= ids.len();
        }
        Ok(self.most_kept < most)
    }
}

fn count_games(file: &Connection) -> Result<usize> {
    let count: i64 = file.query_one("SELECT count(*) FROM games", [], |row| row.get(0))?;
    Ok(count.try_into()?)
}

/// What a query finds. A damaged row is logged and counts as missing, since no second try would mend it.
fn one_row<T>(
    file: &Connection,
    query: &str,
    values: impl Params,
    read: fn(&Row) -> Result<T>,
) -> Result<Option<T>> {
    let mut select = file.prepare_cached(query)?;
    let mut rows = select.query(values)?;
    let Some(row) = rows.next().context("cannot read the file of games")? else {
        return Ok(None);
    };
    let number: i64 = row.get(0)?;
    let log = |error: &anyhow::Error| {
        tracing::error!("stored row {number} is damaged, and was passed over: {error:#}")
    };
    Ok(read(row).inspect_err(log).ok())
}

//! The stock in SQLite. A unit of work is a transaction, on a connection of its own.

use std::time::Duration;

use lending::boundaries::{Failure, Store, UnitOfWork};
use lending::entities::{Item, Loan, Reservation, Stock};
use rusqlite::{Connection, Row};

const FILE: &str = "lending.db";
const LONGEST_WAIT: Duration = Duration::from_secs(5);

const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS items (name TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS loans (
        name TEXT PRIMARY KEY, borrower TEXT NOT NULL, due INTEGER NOT NULL, reminded INTEGER
    );
    CREATE TABLE IF NOT EXISTS reservations (
        name TEXT PRIMARY KEY, reserver TEXT NOT NULL, held_since INTEGER
    );";

const EVERY_ITEM: &str =
    "SELECT * FROM items LEFT JOIN loans USING (name) LEFT JOIN reservations USING (name)";

pub struct Sqlite;

/// Dropping it closes the connection, and SQLite then rolls back what was not committed.
struct Transaction(Connection);

impl Store for Sqlite {
    fn begin(&mut self) -> Result<Box<dyn UnitOfWork + '_>, Failure> {
        Ok(Box::new(begin_transaction().map_err(failure)?))
    }
}

impl UnitOfWork for Transaction {
    fn load(&mut self) -> Result<Stock, Failure> {
        read_stock(&self.0).map_err(failure)
    }

    fn save(&mut self, name: &str, item: &Item) -> Result<(), Failure> {
        write_item(&self.0, name, item).map_err(failure)
    }

    fn commit(self: Box<Self>) -> Result<(), Failure> {
        self.0.execute_batch("COMMIT").map_err(failure)
    }
}

fn begin_transaction() -> rusqlite::Result<Transaction> {
    let database = Connection::open(FILE)?;
    database.busy_timeout(LONGEST_WAIT)?;
    // IMMEDIATE takes the write lock before the first read, so what is read stays true.
    database.execute_batch("BEGIN IMMEDIATE")?;
    database.execute_batch(TABLES)?;
    Ok(Transaction(database))
}

fn read_stock(database: &Connection) -> rusqlite::Result<Stock> {
    let mut query = database.prepare(EVERY_ITEM)?;
    let items = query.query_map((), |row| Ok((row.get("name")?, read_item(row)?)))?;
    items.collect()
}

fn read_item(row: &Row) -> rusqlite::Result<Item> {
    let mut item = Item::default();
    if let Some(member) = row.get("borrower")? {
        item.loan = Some(Loan {
            member,
            due: row.get("due")?,
            reminded: row.get("reminded")?,
        });
    }
    if let Some(member) = row.get("reserver")? {
        let held_since = row.get("held_since")?;
        item.reservation = Some(Reservation { member, held_since });
    }
    Ok(item)
}

fn write_item(database: &Connection, name: &str, item: &Item) -> rusqlite::Result<()> {
    database.execute("INSERT OR IGNORE INTO items VALUES (?)", [name])?;
    match &item.loan {
        Some(loan) => database.execute(
            "REPLACE INTO loans VALUES (?, ?, ?, ?)",
            (name, &loan.member, loan.due, loan.reminded),
        )?,
        None => database.execute("DELETE FROM loans WHERE name = ?", [name])?,
    };
    match &item.reservation {
        Some(reservation) => database.execute(
            "REPLACE INTO reservations VALUES (?, ?, ?)",
            (name, &reservation.member, reservation.held_since),
        )?,
        None => database.execute("DELETE FROM reservations WHERE name = ?", [name])?,
    };
    Ok(())
}

fn failure(error: rusqlite::Error) -> Failure {
    super::failure(FILE, error)
}

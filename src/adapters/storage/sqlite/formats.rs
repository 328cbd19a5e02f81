//! The formats that the file has had, and the way from each to the next. A new file takes that way too.

use anyhow::Result;
use rusqlite::Connection;

use super::games;

/// Kept in SQLite's `user_version`. A change to any table needs a new number, and a step here.
pub const NEWEST: i32 = 2;

const TO_FORMAT_1: &str = "CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    x TEXT NOT NULL, o TEXT NOT NULL,
    x_secret BLOB NOT NULL, o_secret BLOB NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, line_length INTEGER NOT NULL,
    first TEXT NOT NULL, moves TEXT NOT NULL, conceded_to TEXT, conceded_by TEXT,
    x_wins INTEGER NOT NULL, o_wins INTEGER NOT NULL, draws INTEGER NOT NULL,
    saved INTEGER NOT NULL
) STRICT";

/// The trigger does not fire for `REPLACE`, so a seat outlasts each new save of its game.
const TO_FORMAT_2: &str = "
    ALTER TABLE games ADD COLUMN keeps_marks INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE seats (
        client INTEGER PRIMARY KEY,
        game INTEGER NOT NULL, secret BLOB NOT NULL, is_awaited INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX seats_by_game ON seats (game);
    CREATE TRIGGER seats_go_with_their_game AFTER DELETE ON games
        BEGIN DELETE FROM seats WHERE game = old.id; END;
    CREATE TABLE invitations (
        number INTEGER PRIMARY KEY,
        client INTEGER NOT NULL UNIQUE, code INTEGER NOT NULL UNIQUE, name TEXT NOT NULL,
        width INTEGER NOT NULL, height INTEGER NOT NULL, line_length INTEGER NOT NULL,
        saved INTEGER NOT NULL
    ) STRICT";

/// Whether a file that claims this format has its tables. Format 0 is an empty file.
pub fn fits(connection: &Connection, format: i32) -> bool {
    let question = match format {
        0 => "SELECT count(*) = 0 FROM sqlite_schema",
        1 => "SELECT count(*) = 16 FROM pragma_table_info('games')",
        2 => "SELECT count(*) = 0 FROM games, seats, invitations WHERE 0 AND is_over",
        _ => return false,
    };
    connection.query_one(question, [], |row| row.get(0)) == Ok(true)
}

/// Brings a file to the newest format. If that fails, the file is as it was.
pub fn upgrade(connection: &mut Connection, format: i32) -> Result<()> {
    let file = connection.transaction()?;
    if format < 1 {
        file.execute_batch(TO_FORMAT_1)?;
    }
    if format < 2 {
        file.execute_batch(TO_FORMAT_2)?;
        mark_finished_games(&file)?;
        file.pragma_update(None, "user_version", 2)?;
    }
    Ok(file.commit()?)
}

/// Only the rules can tell whether a list of moves has ended a game.
fn mark_finished_games(file: &Connection) -> Result<()> {
    let (mut select, mut finished) = (file.prepare("SELECT * FROM games")?, Vec::<i64>::new());
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        if games::read_game(row).is_ok_and(|game| game.is_over()) {
            finished.push(row.get("id")?);
        }
    }
    let mut update = file.prepare("UPDATE games SET is_over = 1 WHERE id = ?")?;
    Ok(finished
        .iter()
        .try_for_each(|id| update.execute([id]).map(drop))?)
}

//! A table as a row. A game is kept as its moves, and comes back by being played again.

use anyhow::{Context, Result};
use rusqlite::{Row, Statement, params};

use crate::adapters::notation::{
    concession_word, mark_symbol, player_label, read_concession, read_label, read_mark,
};
use crate::entities::{Game, Mark, Match, PerMark, Position, Rotation, Rules, Score, Size, Status};
use crate::online::{Moment, Secret, Table, TableId};

pub const SAVE: &str =
    "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

/// Runs [`SAVE`] for this table.
pub fn write(save: &mut Statement, table: &Table, now: Moment) -> Result<()> {
    let (players, game) = (table.contest().players(), table.contest().game());
    let (rules, earlier) = (game.rules(), table.contest().earlier_score());
    let secret = |mark| table.token(mark).secret.0.to_be_bytes();
    let moves = Vec::from_iter(
        game.moves()
            .iter()
            .map(|position| position.number().to_string()),
    );
    let (conceded_to, conceded_by) = match *game.status() {
        Status::Conceded { winner, by } => {
            Some((mark_symbol(winner).to_string(), concession_word(by)))
        }
        _ => None,
    }
    .unzip();
    save.execute(params![
        table.id().0,
        player_label(&players.x),
        player_label(&players.o),
        secret(Mark::X),
        secret(Mark::O),
        u8::try_from(rules.size().width())?,
        u8::try_from(rules.size().height())?,
        u8::try_from(rules.line_length())?,
        mark_symbol(rules.first()).to_string(),
        moves.join(" "),
        conceded_to,
        conceded_by,
        earlier.wins.x,
        earlier.wins.o,
        earlier.draws,
        seconds(now),
        table.contest().rotation() == Rotation::KeepMarks,
        game.is_over(),
    ])?;
    Ok(())
}

/// The table in a row, unless the row breaks a rule of the game.
pub fn read(row: &Row) -> Result<Table> {
    let player = |column| anyhow::Ok(read_label(&row.get::<_, String>(column)?)?);
    let secret = |column| row.get(column).map(u128::from_be_bytes).map(Secret);
    let players = PerMark {
        x: player("x")?,
        o: player("o")?,
    };
    let secrets = PerMark {
        x: secret("x_secret")?,
        o: secret("o_secret")?,
    };
    let wins = PerMark {
        x: row.get("x_wins")?,
        o: row.get("o_wins")?,
    };
    let contest = Match::resumed(
        players,
        read_game(row)?,
        Score {
            wins,
            draws: row.get("draws")?,
        },
    );
    let rotation = if row.get("keeps_marks")? {
        Rotation::KeepMarks
    } else {
        Rotation::SwapMarks
    };
    Ok(Table::new(
        TableId(row.get("id")?),
        contest.with_rotation(rotation),
        secrets,
    ))
}

pub fn seconds(moment: Moment) -> i64 {
    moment.0.as_secs().try_into().unwrap_or(i64::MAX)
}

/// The board and the line in a row, with X to start.
pub fn read_rules(row: &Row) -> Result<Rules> {
    let count = |column| row.get::<_, u8>(column).map(usize::from);
    let size = Size::new(count("width")?, count("height")?).context("no such size")?;
    Rules::new(size)
        .with_line_length(count("line_length")?)
        .context("no such line")
}

pub fn read_game(row: &Row) -> Result<Game> {
    let mark = |column| read_mark(&row.get::<_, String>(column)?).context("no such mark");
    let rules = read_rules(row)?;
    let position = |number: &str| Position::numbered(number.parse().ok()?, rules.size());
    let moves: String = row.get("moves")?;
    let moves: Option<Vec<_>> = moves.split_whitespace().map(position).collect();
    let mut game = Game::replay(
        rules.with_first(mark("first")?),
        &moves.context("no such cell")?,
    )?;
    if let Some(word) = row.get::<_, Option<String>>("conceded_by")? {
        game.concede(
            mark("conceded_to")?.other(),
            read_concession(&word).context("no such way to concede")?,
        )?;
    }
    Ok(game)
}

//! The seats and invitations of clients with keys. A key is never stored, only the visitor made from it.

use anyhow::Result;
use rusqlite::{Connection, Params, Row, params};

use super::games::{read_rules, seconds};
use super::one_row;
use crate::adapters::notation::{player_label, read_label};
use crate::online::{
    Code, Invitation, Moment, Reservation, ReservedSeat, Secret, TableId, Token, Visitor,
};

/// An invitation is forgotten once this many newer ones have been made, so they cannot fill the disk.
const MOST_INVITATIONS: i64 = 100_000;

pub fn write(
    file: &Connection,
    visitor: Visitor,
    reservation: Option<&Reservation>,
    now: Moment,
) -> Result<()> {
    let client = visitor.0.cast_signed();
    run(file, "DELETE FROM seats WHERE client = ?", [client])?;
    run(file, "DELETE FROM invitations WHERE client = ?", [client])?;
    match reservation {
        Some(Reservation::Invitation(invitation)) => {
            write_invitation(file, client, invitation, now)
        }
        Some(Reservation::Seat(seat)) => write_seat(file, client, *seat),
        None => Ok(()),
    }
}

pub fn of_visitor(file: &Connection, visitor: Visitor) -> Result<Option<Reservation>> {
    let client = [visitor.0.cast_signed()];
    let query = "SELECT * FROM seats WHERE client = ?";
    if let Some((_, seat)) = one_row(file, query, client, read_seat)? {
        return Ok(Some(Reservation::Seat(seat)));
    }
    let query = "SELECT * FROM invitations WHERE client = ?";
    let found = one_row(file, query, client, read_invitation)?;
    Ok(found.map(|(_, invitation)| Reservation::Invitation(invitation)))
}

pub fn find_invitation(file: &Connection, code: Code) -> Result<Option<(Visitor, Invitation)>> {
    let query = "SELECT * FROM invitations WHERE code = ?";
    one_row(file, query, [code.0.cast_signed()], read_invitation)
}

pub fn find_seat(file: &Connection, token: Token) -> Result<Option<(Visitor, ReservedSeat)>> {
    let query = "SELECT * FROM seats WHERE game = ? AND secret = ?";
    let values = (token.table.0, token.secret.0.to_be_bytes());
    one_row(file, query, values, read_seat)
}

fn write_invitation(
    file: &Connection,
    client: i64,
    invitation: &Invitation,
    now: Moment,
) -> Result<()> {
    let rules = invitation.rules;
    let row = params![
        client,
        invitation.code.0.cast_signed(),
        player_label(&invitation.player),
        u8::try_from(rules.size().width())?,
        u8::try_from(rules.size().height())?,
        u8::try_from(rules.line_length())?,
        seconds(now),
    ];
    let insert = "INSERT INTO invitations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)";
    run(file, insert, row)?;
    let too_old = file.last_insert_rowid() - MOST_INVITATIONS;
    run(file, "DELETE FROM invitations WHERE number <= ?", [too_old])
}

fn write_seat(file: &Connection, client: i64, seat: ReservedSeat) -> Result<()> {
    let Token { table, secret } = seat.token;
    let row = (client, table.0, secret.0.to_be_bytes(), seat.is_awaited);
    run(file, "INSERT INTO seats VALUES (?, ?, ?, ?)", row)
}

fn run(file: &Connection, statement: &str, values: impl Params) -> Result<()> {
    file.prepare_cached(statement)?.execute(values)?;
    Ok(())
}

fn read_seat(row: &Row) -> Result<(Visitor, ReservedSeat)> {
    let token = Token {
        table: TableId(row.get("game")?),
        secret: Secret(u128::from_be_bytes(row.get("secret")?)),
    };
    let is_awaited = row.get("is_awaited")?;
    Ok((read_visitor(row)?, ReservedSeat { token, is_awaited }))
}

fn read_invitation(row: &Row) -> Result<(Visitor, Invitation)> {
    let invitation = Invitation {
        player: read_label(&row.get::<_, String>("name")?)?,
        rules: read_rules(row)?,
        code: Code(row.get::<_, i64>("code")?.cast_unsigned()),
    };
    Ok((read_visitor(row)?, invitation))
}

fn read_visitor(row: &Row) -> Result<Visitor> {
    Ok(Visitor(row.get::<_, i64>("client")?.cast_unsigned()))
}

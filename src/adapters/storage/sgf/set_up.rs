//! Reads the stones that are set up before a game's first move as the moves that put them there.

use anyhow::{Context, Result, anyhow, bail};
use sgf_parse::SgfProp;
use sgf_parse::unknown_game::Prop;

use super::moves::{mover, position};
use super::properties::{Properties, shown};
use crate::adapters::wording;
use crate::entities::{Game, Mark, PerMark, Position, Rules, Size};

pub fn is_set_up(property: &Prop) -> bool {
    matches!(property.identifier().as_str(), "AB" | "AW" | "AE")
}

/// The game before the record's first move. `to_move` is who moves then, if the record says.
pub fn opening(properties: &Properties, rules: Rules, to_move: Option<Mark>) -> Result<Game> {
    let stones = stones(properties, rules.size())?;
    let (black, white) = (stones.x.len(), stones.o.len());
    let first = if black == white {
        to_move.unwrap_or(Mark::X)
    } else if black == white + 1 && to_move != Some(Mark::X) {
        Mark::X
    } else if white == black + 1 && to_move != Some(Mark::O) {
        Mark::O
    } else {
        bail!(
            "its set-up stones, {black} black and {white} white, cannot have been played in turn \
             before its next move"
        );
    };
    let mut game = Game::new(rules.with_first(first));
    for index in 0..black + white {
        let mark = if index % 2 == 0 { first } else { first.other() };
        game.play(mark, stones[mark][index / 2])
            .map_err(|refusal| {
                let why = wording::illegal_move(refusal);
                anyhow!("move {}, a set-up stone: {why}", index + 1)
            })?;
    }
    Ok(game)
}

/// Each side's stones, in the order of the file.
fn stones(properties: &Properties, size: Size) -> Result<PerMark<Vec<Position>>> {
    let (mut black, mut white) = (Vec::new(), Vec::new());
    for property in properties.iter().take_while(|it| mover(it).is_none()) {
        match property {
            Prop::AB(points) => black.extend(points.iter().map(String::as_str)),
            Prop::AW(points) => white.extend(points.iter().map(String::as_str)),
            _ if is_set_up(property) => {
                bail!(
                    "{}: these set-up stones cannot be read as moves",
                    shown(property)
                )
            }
            _ => {}
        }
    }
    properties.sort(&mut black);
    properties.sort(&mut white);
    Ok(PerMark {
        x: cells(&black, size)?,
        o: cells(&white, size)?,
    })
}

/// A value is a point, or two corners of a rectangle, as in `aa:bc`.
fn cells(values: &[&str], size: Size) -> Result<Vec<Position>> {
    let corner = |point: &str| {
        position(point.trim(), size).context("a set-up stone is on no cell of the board")
    };
    let mut cells = Vec::new();
    for &value in values {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (corner(from)?, corner(to)?);
        for row in from.row().min(to.row())..=from.row().max(to.row()) {
            let columns = from.column().min(to.column())..=from.column().max(to.column());
            cells.extend(columns.filter_map(|column| Position::at(row, column, size)));
        }
        if cells.len() > size.width() * size.height() {
            bail!("it has more set-up stones than cells");
        }
    }
    Ok(cells)
}

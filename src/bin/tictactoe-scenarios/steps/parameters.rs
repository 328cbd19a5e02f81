//! What is written in the blanks of the steps.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, ensure};
use tictactoe::adapters::notation::{read_mark, read_position};
use tictactoe::entities::{Mark, Position, Refusal, Size};
use tictactoe::online::AnyRefusal;

/// One word, or several in quotes.
pub struct Name(pub String);

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
        let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
        let name: &str = quotes.into_iter().find_map(inside).unwrap_or(text);
        Ok(Self(name.trim().to_owned()))
    }
}

pub struct Side(pub Mark);

impl FromStr for Side {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_mark(text).map(Self).context("A mark is X or O.")
    }
}

/// As a player types it: `6`, `c2`, `2,3` or `top left`.
pub struct Cell(String);

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(text.to_owned()))
    }
}

impl Cell {
    pub fn on(&self, size: Size) -> Result<Position> {
        let text = &self.0;
        read_position(text, size).map_err(|refusal| match refusal {
            Refusal::OffBoard => anyhow!(
                "The board has no cell {text}. To try it anyway, tag the scenario @typed and use: someone types \"{text}\""
            ),
            _ => anyhow!("{text:?} is not a cell. Write one as 6, c2 or (2,3)."),
        })
    }
}

/// A comma parts two cells, so a row and column need brackets, or semicolons between the cells.
pub struct Cells(Vec<Cell>);

impl FromStr for Cells {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A space may be within a cell's name, as in `top left`.
        let text = text.replace(" and ", if text.contains(';') { ";" } else { "," });
        let is_a_name = |part: &str| !part.trim().is_empty() && !part.contains(char::is_numeric);
        let has_names = text.split(',').any(is_a_name);
        let mut is_in_brackets = false;
        let parts_two_cells = |character| {
            is_in_brackets = character == '(' || is_in_brackets && character != ')';
            match text.contains(';') {
                true => character == ';',
                false => !is_in_brackets && (character == ',' || character == ' ' && !has_names),
            }
        };
        let words = text.split(parts_two_cells).map(str::trim);
        let cells = words.filter(|word| !word.is_empty());
        cells.map(str::parse).collect::<Result<_>>().map(Self)
    }
}

impl Cells {
    pub fn on(&self, size: Size) -> Result<Vec<Position>> {
        self.0.iter().map(|cell| cell.on(size)).collect()
    }
}

pub struct Reason(pub AnyRefusal);

const REASONS: &[(&str, Refusal)] = &[
    ("the cell is taken", Refusal::Taken),
    ("it is not their turn", Refusal::NotYourTurn),
    ("the move is off the board", Refusal::OffBoard),
    ("there is nothing to undo", Refusal::NothingToUndo),
    ("the game is over", Refusal::GameOver),
    ("it is not allowed", Refusal::NotAllowed),
    ("the line is unreadable", Refusal::Unreadable),
    ("the line is too long", Refusal::TooLong),
    ("the name will not do", Refusal::BadName),
];

impl FromStr for Reason {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = REASONS.iter().find(|(words, _)| *words == text);
        let choices = || Vec::from_iter(REASONS.iter().map(|(words, _)| *words));
        known
            .map(|(_, refusal)| Self(AnyRefusal::Match(*refusal)))
            .with_context(|| format!("The reasons are: {}.", choices().join(", ")))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match REASONS
            .iter()
            .find(|(_, refusal)| AnyRefusal::Match(*refusal) == self.0)
        {
            Some((words, _)) => f.write_str(words),
            None => f.write_str("it is refused"),
        }
    }
}

/// Words to look for, in which `\"` is a quotation mark.
pub fn unquote(quoted: &str) -> Result<String> {
    ensure!(!quoted.trim().is_empty(), "Every screen shows that.");
    Ok(quoted.replace("\\\"", "\""))
}

/// The bytes of a quoted line, in which `\t`, `\r`, `\"`, `\\` and `\xff` are escapes.
pub fn unescape(text: &str) -> Result<Vec<u8>> {
    let (mut bytes, mut rest) = (Vec::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let (byte, length) = match escape.as_bytes() {
            [b't', ..] => (b'\t', 1),
            [b'r', ..] => (b'\r', 1),
            [same @ (b'\\' | b'"'), ..] => (*same, 1),
            _ => {
                let hex = escape
                    .strip_prefix('x')
                    .and_then(|hex| u8::from_str_radix(hex.get(..2)?, 16).ok());
                (
                    hex.context(r#"The escapes are \t, \r, \", \\ and \x with two hex digits."#)?,
                    3,
                )
            }
        };
        bytes.push(byte);
        rest = &escape[length..];
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}

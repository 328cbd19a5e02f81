//! The blanks in the steps.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use cucumber::Parameter;
use tictactoe::adapters::notation::read_mark;
use tictactoe::entities::{Mark, Refusal};

#[derive(Parameter)]
#[param(name = "mark", regex = "X|O")]
pub struct Side(pub Mark);

impl FromStr for Side {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_mark(text).map(Self).context("a mark is X or O")
    }
}

#[derive(Parameter)]
#[param(name = "cells", regex = "[0-9][0-9, ]*")]
pub struct Cells(pub Vec<usize>);

impl FromStr for Cells {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split([',', ' ']).filter(|word| !word.is_empty());
        Ok(Self(numbers.map(str::parse).collect::<Result<_, _>>()?))
    }
}

#[derive(Parameter)]
#[param(name = "reason", regex = ".+")]
pub struct Reason(pub Refusal);

const REASONS: &[(&str, Refusal)] = &[
    ("the cell is taken", Refusal::Taken),
    ("it is not their turn", Refusal::NotYourTurn),
    ("the move is off the board", Refusal::OffBoard),
    ("there is nothing to undo", Refusal::NothingToUndo),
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
            .map(|(_, refusal)| Self(*refusal))
            .with_context(|| format!("the reasons are {:?}", choices()))
    }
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
                    hex.context(r#"the escapes are \t, \r, \", \\ and \x with two hex digits"#)?,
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

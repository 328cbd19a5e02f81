//! A written record of each game, like a chess player's scoresheet.

use std::io::Write;

use anyhow::{Context, Result};

use crate::adapters::notation::player_label;
use crate::boundaries::{Event, Presenter};

/// A presenter that writes a line for each move, and one for the result.
pub struct Scoresheet<W> {
    out: W,
}

impl<W: Write> Scoresheet<W> {
    /// A scoresheet that is written here.
    pub fn new(out: W) -> Self {
        Self { out }
    }
}

impl<W: Write> Presenter for Scoresheet<W> {
    fn present(&mut self, event: Event) -> Result<()> {
        let line = match event {
            Event::Moved {
                player,
                position,
                game,
                ..
            } => {
                let (count, name) = (game.moves().len(), player_label(&player));
                format!("{count}. {name} {}", position.number())
            }
            Event::Ended { players, game } => match game.status().winner() {
                Some(mark) => format!("{} wins", player_label(&players[mark])),
                None => "Drawn".to_owned(),
            },
            _ => return Ok(()),
        };
        writeln!(self.out, "{line}").context("cannot write the scoresheet")
    }
}

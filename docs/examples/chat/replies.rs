//! The chat's presenter.

use std::io::Write;

use tictactoe::adapters::notation::rows;
use tictactoe::adapters::sentences;
use tictactoe::anyhow::Result;
use tictactoe::boundaries::{Event, Presenter};

/// Speaks in one room.
pub struct Replies<'a> {
    room: &'a str,
    out: &'a mut dyn Write,
}

impl<'a> Replies<'a> {
    pub fn to(room: &'a str, out: &'a mut dyn Write) -> Self {
        Self { room, out }
    }

    pub fn say(&mut self, line: &str) -> Result<()> {
        // A room's name is a player's text, so it must not reach a terminal as escape codes.
        writeln!(self.out, "[{}] {line}", self.room.escape_debug())?;
        Ok(())
    }
}

impl Presenter for Replies<'_> {
    fn present(&mut self, event: Event) -> Result<()> {
        if let Some(sentence) = sentences::event(&event) {
            self.say(&sentence)?;
        }
        if let Event::Started { game, .. } | Event::Moved { game, .. } | Event::Undone(game) = event
        {
            for row in rows(game.board()).split('/') {
                self.say(row)?;
            }
        }
        Ok(())
    }
}

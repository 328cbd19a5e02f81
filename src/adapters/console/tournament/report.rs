//! Reports each game as it ends and keeps none, so a long tournament needs no more memory than a short one.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;

use anyhow::{Context, Result};

use super::{json, text};
use crate::adapters::bots::Forfeit;
use crate::adapters::storage::records::Collection;
use crate::adapters::wording::printable;
use crate::boundaries::{Event, Presenter};
use crate::entities::{Game, PerMark, Player};
use crate::tournament::{Entry, PlayTournament, Tally};

/// Takes the cursor to the start of its line, and clears the line.
const CLEAR_LINE: &str = "\r\x1b[K";

/// The presenter of a tournament.
pub struct Report<'a, W> {
    /// What is being played.
    pub tournament: &'a PlayTournament,
    /// Where the forfeits and the standings go.
    pub out: W,
    /// Whether to write JSON.
    pub json: bool,
    /// Whether someone is watching stderr, and should see which game is on.
    pub watched: bool,
    /// Where the reason for a forfeit arrives, before its game ends.
    pub forfeits: Receiver<Forfeit>,
    /// Where the games are saved.
    pub file: Option<Collection>,
    /// How many games have begun.
    pub games: u64,
}

impl<W: Write> Report<'_, W> {
    /// Writes the last word.
    pub fn standings(&mut self, standings: &[(Entry, Tally)]) -> Result<()> {
        let format = if self.json {
            json::standings
        } else {
            text::standings
        };
        self.write(&format(&self.tournament.players, standings))
    }

    fn ended(&mut self, players: PerMark<Player>, game: Game) -> Result<()> {
        let forfeit = self.forfeits.try_recv().ok();
        let report = match self.json {
            true => json::game(self.games, &players, &game, forfeit.as_ref()),
            false => forfeit
                .map(|it| text::forfeit(self.games, &players, &it))
                .unwrap_or_default(),
        };
        // The games that are still to come matter more than the file.
        if let Some(Err(error)) = self.file.as_mut().map(|file| file.add(players, game)) {
            let why = printable(&format!("{error:#}"));
            writeln!(
                io::stderr(),
                "tictactoe: game {} is not saved: {why}. Play goes on.",
                self.games
            )
            .ok();
        }
        self.write(&report)
    }

    fn show_progress(&self, line: &str) {
        if self.watched {
            // With wrapping off, a line too long for the terminal can still be cleared.
            io::stderr()
                .write_all(format!("{CLEAR_LINE}\x1b[?7l{line}\x1b[?7h").as_bytes())
                .ok();
        }
    }

    fn write(&mut self, text: &str) -> Result<()> {
        let written = self
            .out
            .write_all(text.as_bytes())
            .and_then(|()| self.out.flush());
        written.context("cannot write the output")
    }
}

impl<W: Write> Presenter for Report<'_, W> {
    fn present(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Started { players, .. } => {
                self.games += 1;
                self.show_progress(&text::progress(self.games, self.tournament, &players));
                Ok(())
            }
            Event::Ended { players, game } => {
                self.show_progress("");
                self.ended(players, game)
            }
            _ => Ok(()),
        }
    }
}

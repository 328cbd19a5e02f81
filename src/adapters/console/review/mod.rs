//! The `review` command: games in, and what each move was worth out.

mod json;
mod moves;
mod text;

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::progress;
use crate::adapters::computer::TimedAnalyst;
use crate::adapters::computer::search::Search;
use crate::entities::{Game, PerMark, Player};
use crate::interactors::analysis::ReviewGame;
pub use moves::read_moves;

/// How games are to be searched and reported.
#[derive(Debug)]
pub struct Review {
    /// The most time for one game.
    pub time: Duration,
    /// Whether to answer in JSON.
    pub json: bool,
    /// Whether someone is watching stderr, and should see that a long search is going on.
    pub watched: bool,
    /// The one game to report on, counted from 1, or else all.
    pub only: Option<NonZeroUsize>,
}

impl Review {
    /// Reports on each game as soon as it is done. A game comes with its players, if they are known.
    pub fn run(
        &self,
        games: &[(&Game, Option<&PerMark<Player>>)],
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut search = Search::default();
        let numbers = self.numbers(games.len())?;
        for number in numbers.clone() {
            let (game, players) = games[number - 1];
            let mut review =
                || ReviewGame(game).run(&mut TimedAnalyst::new(&mut search, self.time));
            let moves = if self.watched {
                let label = format!("Reviewing game {number} of {}", games.len());
                progress::during(&label, self.time, review)
            } else {
                review()
            };
            let report = if self.json {
                json::report(number, game, &moves)
            } else {
                let gap = if number > *numbers.start() { "\n" } else { "" };
                gap.to_owned() + &text::report(number, game, players, &moves)
            };
            out.write_all(report.as_bytes())
                .and_then(|()| out.flush())
                .context("cannot write the output")?;
        }
        Ok(())
    }

    /// The numbers of the games to report on, out of so many.
    fn numbers(&self, count: usize) -> Result<RangeInclusive<usize>> {
        match self.only.map(NonZeroUsize::get) {
            None => Ok(1..=count),
            Some(number) if number <= count => Ok(number..=number),
            Some(number) => bail!("there is no game {number}; the last is --game {count}"),
        }
    }
}

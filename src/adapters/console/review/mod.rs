//! The `review` command: games in, and what each move was worth out.

mod json;
mod list;
mod moves;
mod text;

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::progress;
use crate::adapters::computer::TimedAnalyst;
use crate::adapters::computer::search::Search;
use crate::adapters::storage::records::reading::Opened;
use crate::adapters::storage::sgf::Remark;
use crate::analysis::ReviewGame;
use crate::entities::{Game, PerMark, Player};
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

/// A game to report on.
struct Subject<'a> {
    /// Its place in its file, counted from 1.
    number: usize,
    game: &'a Game,
    players: Option<&'a PerMark<Player>>,
    doubt: Option<&'a Remark>,
}

impl Review {
    /// Reports on a game that comes from no file.
    pub fn of_game(&self, game: &Game, out: &mut dyn Write) -> Result<()> {
        let subject = Subject {
            number: 1,
            game,
            players: None,
            doubt: None,
        };
        self.report(&[subject], 1, out)
    }

    /// Reports on the games of a file, and then fails if one that was asked for could not be read.
    pub fn of_file(&self, file: &Opened, out: &mut dyn Write) -> Result<()> {
        let count = file.record.games().count() + file.unread.len();
        if let Some(number) = self.only {
            ensure!(
                number.get() <= count,
                "there is no game {number}; the last is --game {count}"
            );
        }
        let numbers = (1..).filter(|&number| about(number, &file.unread).is_none());
        let subjects = numbers
            .zip(file.record.games())
            .map(|(number, contest)| Subject {
                number,
                game: contest.game(),
                players: Some(contest.players()),
                doubt: about(number, &file.doubts),
            });
        let wanted = Vec::from_iter(subjects.filter(|it| self.wants(it.number)));
        self.report(&wanted, count, out)?;

        let unread = Vec::from_iter(file.unread.iter().filter(|it| self.wants(it.game)).cloned());
        ensure!(unread.is_empty(), "cannot read {}", Remark::list(&unread));
        Ok(())
    }

    /// Whether the game of this number is to be reported on.
    pub fn wants(&self, number: usize) -> bool {
        self.only.is_none_or(|only| only.get() == number)
    }

    /// Reports on each game as soon as it is done. `count` is how many their file has.
    fn report(&self, subjects: &[Subject], count: usize, out: &mut dyn Write) -> Result<()> {
        let mut search = Search::default();
        for (index, subject) in subjects.iter().enumerate() {
            let Subject { number, game, .. } = *subject;
            let mut review =
                || ReviewGame(game).run(&mut TimedAnalyst::new(&mut search, self.time));
            let moves = if self.watched {
                let label = format!("Reviewing game {number} of {count}");
                progress::during(&label, self.time, review)
            } else {
                review()
            };
            let report = if self.json {
                json::report(number, game, &moves)
            } else {
                let gap = if index > 0 { "\n" } else { "" };
                gap.to_owned() + &text::report(subject, &moves)
            };
            out.write_all(report.as_bytes())
                .and_then(|()| out.flush())
                .context("cannot write the output")?;
        }
        Ok(())
    }
}

/// The remark on one game, out of some that are in the order of their games.
fn about(game: usize, remarks: &[Remark]) -> Option<&Remark> {
    let index = remarks.binary_search_by_key(&game, |it| it.game).ok()?;
    remarks.get(index)
}

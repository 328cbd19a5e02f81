//! The `analyze` command: boards in, their values out.

mod json;
mod text;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::progress;
use crate::adapters::computer::TimedAnalyst;
use crate::adapters::computer::search::Search;
use crate::adapters::notation::{read_board, read_text};
use crate::analysis::AnalyzeBoard;
use crate::entities::{Board, Mark};

/// How boards are to be read, searched and reported.
#[derive(Debug)]
pub struct Analyze {
    /// How many in a row win, if not the usual for each board.
    pub line_length: Option<usize>,
    /// The mark that moved first.
    pub first: Mark,
    /// Whether the board's value is enough, without that of each move.
    pub quick: bool,
    /// The most time for one board.
    pub time: Duration,
    /// Whether the boards are the command's arguments, and not lines of input.
    pub from_arguments: bool,
    /// Whether to answer in JSON.
    pub json: bool,
    /// Whether someone is watching stderr, and should see that a long search is going on.
    pub watched: bool,
}

impl Analyze {
    /// Answers every line, and fails at the end if any was not a board.
    pub fn run(
        &self,
        lines: impl Iterator<Item = io::Result<Vec<u8>>>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (mut search, mut unreadable) = (Search::default(), 0);
        for (number, line) in (1..).zip(lines) {
            let answer = match self.read(&line.context("cannot read the input")?) {
                Ok(None) => continue,
                Ok(Some(board)) => self.answer(&board, &mut search),
                Err(fault) => {
                    unreadable += 1;
                    if self.json {
                        json::fault(number, &fault)
                    } else {
                        let source = if self.from_arguments { "Board" } else { "Line" };
                        format!("{source} {number}: {fault}\n")
                    }
                }
            };
            writeln!(out, "{answer}")
                .and_then(|()| out.flush())
                .context("cannot write the output")?;
        }
        ensure!(
            unreadable == 0,
            "{unreadable} of the boards could not be read; the output says why"
        );
        Ok(())
    }

    /// The board on a line, `None` for a blank line, or what is wrong with it in words.
    fn read(&self, line: &[u8]) -> Result<Option<Board>, String> {
        match read_text(line).map_err(text::bad_line)? {
            "" => Ok(None),
            rows => read_board(rows, self.line_length, self.first)
                .map(Some)
                .map_err(text::bad_board),
        }
    }

    fn answer(&self, board: &Board, search: &mut Search) -> String {
        let quick = self.quick;
        let mut find =
            || AnalyzeBoard { board, quick }.run(&mut TimedAnalyst::new(search, self.time));
        let finding = if self.watched {
            progress::during("Searching", self.time, find)
        } else {
            find()
        };
        if self.json {
            json::report(board, &finding, quick)
        } else {
            text::report(board, &finding, quick)
        }
    }
}

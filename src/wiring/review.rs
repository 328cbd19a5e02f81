//! The flags of `review`, and where its games come from.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use tictactoe::adapters::console::{Review, read_moves};
use tictactoe::adapters::storage::records::{Recent, reading};
use tictactoe::entities::Size;

use super::flags::{Format, RuleFlags, seconds, size};
use super::machine::screen;

#[derive(Debug, Args)]
pub struct ReviewFlags {
    /// A record in SGF [default: the last match played on a terminal]
    #[arg(conflicts_with_all = ["moves", "size", "first"])]
    file: Option<PathBuf>,
    /// Only this game of the record, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "moves", value_parser = game_number)]
    game: Option<NonZeroUsize>,
    /// One game's moves instead, such as "5 1 9" or h8h7i7
    #[arg(long)]
    moves: Option<String>,
    /// The board of --moves [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The most time for one game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// Text for people, or JSON for programs
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    output: Format,
}

pub fn run(flags: ReviewFlags) -> Result<()> {
    let review = Review {
        time: flags.time,
        json: flags.output == Format::Json,
        watched: io::stderr().is_terminal(),
        only: flags.game,
    };
    if let Some(moves) = &flags.moves {
        let game = read_moves(moves, flags.rules.on(flags.size)?).context("cannot read --moves")?;
        return review.of_game(&game, &mut screen());
    }
    let path = match flags.file {
        Some(path) => path,
        None => Recent::last_of_this_user()?.latest_file()?,
    };
    let file = reading::open(&path, flags.rules.win)?;
    if review.json {
        for doubt in file.doubts.iter().filter(|it| review.wants(it.game)) {
            writeln!(io::stderr(), "tictactoe: {doubt}").ok();
        }
    }
    review.of_file(&file, &mut screen())
}

fn game_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("give a game's number, 1 or more"))
}

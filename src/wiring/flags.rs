//! The flags of a game, and those that several commands share.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, ValueEnum};
use tictactoe::adapters::computer::Thinking;
use tictactoe::adapters::notation;
use tictactoe::adapters::wording::{self, Voice};
use tictactoe::entities::{Level, Mark, Player, Rules, Size};
use tictactoe::interactors::Setup;

use super::trace::Trace;

#[derive(Debug, Args)]
pub struct PlayFlags {
    /// Who plays X: a name, computer:easy, computer:medium or computer:hard
    #[arg(long, value_name = "PLAYER", value_parser = player)]
    pub x: Option<Player>,
    /// Who plays O
    #[arg(long, value_name = "PLAYER", value_parser = player)]
    pub o: Option<Player>,
    /// A program that takes the seat that is left. It runs with your own rights
    #[cfg(feature = "bots")]
    #[arg(long, value_name = "NAME=COMMAND")]
    pub bot: Option<tictactoe::adapters::bots::Bot>,
    /// Columns and rows, 3 to 19 each, or one number for a square [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Play this many games, instead of asking "Play again?"
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<NonZeroU32>,
    /// Keep the match in this new file, after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Go on with the match in this file [default: the last one played on a terminal]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["x", "o", "size", "first"])]
    pub resume: Option<Option<PathBuf>>,
    /// Write the match to this new file as a feature test, as it is played
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// The most milliseconds that the computer takes over a move
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub think: u64,
    /// Make the computer a character
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// Make luck repeatable: the same seed and input give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Text for people, or JSON for programs
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    pub output: Format,
    /// Show each call across a boundary of the core, on standard error
    #[arg(long)]
    pub trace: bool,
    /// Play on the full screen, with the arrow keys or the mouse
    #[cfg(feature = "terminal")]
    #[arg(long)]
    pub tui: bool,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct RuleFlags {
    /// How many in a row win [default: the shorter side, 5 at most]
    #[arg(long, value_name = "K")]
    pub win: Option<usize>,
    /// The mark that moves first
    #[arg(long, value_name = "x|o", default_value = "x", value_parser = mark)]
    pub first: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Theme {
    Dino,
}

impl PlayFlags {
    /// What the flags settle about the match. The interactor asks for the rest.
    pub fn setup(&self) -> Result<Setup, clap::Error> {
        let mut setup = Setup::default();
        // With `--resume`, the file has the board, and `--win` says how to read it.
        if self.resume.is_none() {
            setup.rules = self.rules.on(self.size)?;
        }
        setup.games = self.games;
        setup.mark = (self.x.is_some() || self.o.is_some()).then_some(Mark::X);
        setup.player = self.x.clone();
        setup.opponent = self.o.clone();
        if let Some(bot) = self.bot_player() {
            match (&mut setup.player, &mut setup.opponent) {
                (_, seat @ None) | (seat @ None, _) => *seat = Some(bot),
                _ => return Err(wrong_flag("--bot needs a seat: leave out --x or --o")),
            }
            return Ok(setup);
        }
        // A character takes the seat that is left, unless the flags have seated the computer already.
        let only_people = [&self.x, &self.o]
            .into_iter()
            .flatten()
            .all(Player::is_person);
        if self.theme.is_some() && only_people {
            let seat = if self.o.is_none() {
                &mut setup.opponent
            } else {
                &mut setup.player
            };
            seat.get_or_insert(Player::Computer(Level::default()));
        }
        Ok(setup)
    }

    /// The player that `--bot` enters.
    pub fn bot_player(&self) -> Option<Player> {
        #[cfg(feature = "bots")]
        if let Some(bot) = &self.bot {
            return Some(bot.player());
        }
        None
    }

    pub fn thinking(&self) -> Thinking {
        Thinking::for_at_most(Duration::from_millis(self.think))
    }

    pub fn trace(&self) -> Trace {
        if self.trace { Trace::On } else { Trace::Off }
    }

    pub fn voice(&self) -> Voice {
        self.theme.map_or(Voice::Plain, |Theme::Dino| Voice::Dino)
    }
}

impl RuleFlags {
    /// The rules on a board of this size.
    pub fn on(self, size: Option<Size>) -> Result<Rules, clap::Error> {
        let usual = Rules::new(size.unwrap_or_default()).with_first(self.first);
        let Some(win) = self.win else {
            return Ok(usual);
        };
        usual.with_line_length(win).ok_or_else(|| {
            let fault = wording::line_does_not_fit(win, usual);
            wrong_flag(&format!("{fault}. A larger --size allows a longer line."))
        })
    }
}

/// An error that ends the program as a wrong flag does.
pub fn wrong_flag(message: &str) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, message)
}

fn player(text: &str) -> Result<Player, String> {
    let computers = "The computers are computer:easy, computer:medium and computer:hard.";
    notation::read_typed_player(text)
        .map_err(|refusal| format!("{} {computers}", wording::refusal(refusal, None)))
}

pub fn size(text: &str) -> Result<Size, String> {
    let (least, most) = Size::SIDES.into_inner();
    let square = || notation::read_size(&format!("{text}x{text}"));
    notation::read_size(text).or_else(square).ok_or_else(|| {
        format!(
            "give columns and rows, such as 4x4, or one number for both, from {least} to {most}"
        )
    })
}

pub fn games(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse()
        .or(Err("give a whole number of games, 1 or more"))
}

fn mark(text: &str) -> Result<Mark, &'static str> {
    notation::read_mark(text).ok_or("give x or o")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 10 or 0.5")
}

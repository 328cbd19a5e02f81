//! The flags of `tournament`, and the adapters that it plays through.

use std::io::{self, IsTerminal};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tictactoe::adapters::bots::{Bot, Bots};
use tictactoe::adapters::computer::{Computer, Thinking, random_opening};
use tictactoe::adapters::console::tournament::Report;
use tictactoe::adapters::ending;
use tictactoe::adapters::notation::{player_label, read_typed_player};
use tictactoe::adapters::storage::records::Collection;
use tictactoe::entities::{Level, Player, Size};
use tictactoe::interactors::{PlayGame, Stop};
use tictactoe::tournament::PlayTournament;

use super::flags::{Format, RuleFlags, games, size, wrong_flag};
use super::machine::dice;

#[derive(Debug, Args)]
pub struct TournamentFlags {
    /// Two or more of computer:easy, computer:medium, computer:hard and "NAME=COMMAND".
    /// A command runs with your own rights
    #[arg(value_name = "PLAYER", required = true, value_parser = entrant)]
    entrants: Vec<Entrant>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value = "10", value_parser = games)]
    games: NonZeroU32,
    /// Start each two games from the same N random moves near the centre
    #[arg(long, value_name = "N", default_value_t = 0)]
    opening: usize,
    /// The milliseconds for a move. A bot forfeits when it is a quarter over
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    think: u64,
    /// Columns and rows, 3 to 19 each, or one number for a square [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Make the openings and the computer's luck repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the games to this new file, for review to read
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Text for people, or JSON for programs
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    output: Format,
}

#[derive(Clone, Debug)]
enum Entrant {
    Computer(Level),
    Bot(Bot),
}

pub fn run(flags: TournamentFlags) -> Result<()> {
    let (tournament, bots) = flags.tournament()?;
    let (think, (forfeited, forfeits)) = (Duration::from_millis(flags.think), channel());
    let bots = Bots::new(&bots, think, move |forfeit| drop(forfeited.send(forfeit)))?;
    let mut dice = dice(flags.seed)?;
    let mut computer = Computer::new(dice.split(), Thinking::for_at_most(think));
    let mut report = Report {
        tournament: &tournament,
        out: io::stdout(),
        json: flags.output == Format::Json,
        watched: io::stderr().is_terminal(),
        forfeits,
        file: flags.save.as_deref().map(Collection::create).transpose()?,
        games: 0,
    };
    let (mut input, mut presenter) = (bots.beside(&mut computer), bots.beside(&mut report));
    let mut next_opening = || random_opening(tournament.rules, flags.opening, &mut dice);
    let played = match tournament.run(
        &mut PlayGame::new(&mut input, &mut presenter),
        &mut next_opening,
    ) {
        Ok(standings) => report.standings(&standings),
        Err(Stop::Failed(error)) => Err(error),
        Err(stop) => Err(stop.into()),
    };
    ending::both(played, report.file.map_or(Ok(()), Collection::finish))
}

impl TournamentFlags {
    /// What is to be played, and the bots that it needs.
    fn tournament(&self) -> Result<(PlayTournament, Vec<Bot>), clap::Error> {
        let (mut players, mut bots) = (Vec::new(), Vec::new());
        for entrant in &self.entrants {
            match entrant {
                Entrant::Computer(level) => players.push(Player::Computer(*level)),
                Entrant::Bot(bot) if players.contains(&bot.player()) => {
                    let name = player_label(&bot.player());
                    return Err(wrong_flag(&format!(
                        "two bots are called {name}: give each a name of its own"
                    )));
                }
                Entrant::Bot(bot) => {
                    players.push(bot.player());
                    bots.push(bot.clone());
                }
            }
        }
        if players.len() < 2 {
            return Err(wrong_flag(
                "a tournament needs two players or more: add one, such as computer:easy",
            ));
        }
        let (rules, opening) = (self.rules.on(self.size)?, self.opening);
        let most = rules.size().cells() - 1;
        if opening > most {
            return Err(wrong_flag(&format!(
                "--opening {opening} leaves no move to play: give {most} at most, or a larger --size"
            )));
        }
        let games = self.games.get();
        Ok((
            PlayTournament {
                players,
                rules,
                games,
            },
            bots,
        ))
    }
}

fn entrant(text: &str) -> Result<Entrant, String> {
    match read_typed_player(text) {
        Ok(Player::Computer(level)) => Ok(Entrant::Computer(level)),
        _ if text.contains('=') => text.parse().map(Entrant::Bot),
        _ => Err("give computer:easy, computer:medium, computer:hard, or NAME=COMMAND, such as \"Ada=python3 bot.py\" with the quotes".to_owned()),
    }
}

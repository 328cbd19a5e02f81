//! The values that cross a boundary, each in a few words.

use anyhow::Result;
use tictactoe::adapters::notation::player_label;
use tictactoe::boundaries::{Advice, Event, LosingMove, Mistake, Question, Request};
use tictactoe::entities::{Game, Player, Record, Score};

/// Like `Debug`, and with the same names, but short: a whole game is just how far it has got.
pub trait Brief {
    fn brief(&self) -> String;
}

impl Brief for Question {
    fn brief(&self) -> String {
        match self {
            Self::Opponent(player) => format!("Opponent: {}", player.brief()),
            Self::Mark(player) => format!("Mark: {}", player.brief()),
            Self::Move { player, mark, .. } => format!("Move: {} as {mark:?}", player.brief()),
            short => format!("{short:?}"),
        }
    }
}

impl Brief for Request {
    fn brief(&self) -> String {
        match self {
            Self::Move(position) => format!("Move({})", position.number()),
            Self::Name(name) => format!("Name({:?})", name.as_str()),
            short => format!("{short:?}"),
        }
    }
}

impl Brief for Event {
    fn brief(&self) -> String {
        match self {
            Self::Started { players, .. } => {
                let x = players.x.brief();
                let o = players.o.brief();
                format!("Started: {x} as X, {o} as O")
            }
            Self::Asked(question) => format!("Asked: {}", question.brief()),
            Self::Helped(question) => format!("Helped: {}", question.brief()),
            Self::Moved { mark, position, .. } => {
                format!("Moved: {mark:?} on {}", position.number())
            }
            Self::Hinted(advice) => format!("Hinted: {}", advice.brief()),
            Self::Undone(game) => format!("Undone: {}", game.brief()),
            Self::Rejected(refusal) => format!("Rejected: {refusal:?}"),
            Self::Ended { game, .. } => match game.status().winner() {
                Some(winner) => format!("Ended: {winner:?} wins"),
                None => "Ended: a draw".to_owned(),
            },
            Self::Shown { game, .. } => format!("Shown: {}", game.brief()),
            Self::Scored { score, .. } => format!("Scored: {}", score.brief()),
            Self::Retried { losing_move, .. } => format!("Retried: {}", losing_move.brief()),
            Self::Reviewed { mistake, .. } => format!("Reviewed: {}", mistake.brief()),
            Self::Saved(name) => format!("Saved: {}", name.brief()),
            Self::NotSaved(why) => format!("NotSaved: {}", why.brief()),
            short => format!("{short:?}"),
        }
    }
}

impl Brief for Advice {
    fn brief(&self) -> String {
        format!("{} because {:?}", self.position.number(), self.why)
    }
}

impl Brief for LosingMove {
    fn brief(&self) -> String {
        let certainty = if self.is_proved { "proved" } else { "unproved" };
        format!("{} lost, {certainty}", self.played.number())
    }
}

impl Brief for Mistake {
    fn brief(&self) -> String {
        let played = self.played.number();
        let better = self.better.number();
        format!("{played} lost, {better} was better")
    }
}

impl Brief for Record {
    fn brief(&self) -> String {
        let number = self.games().count();
        format!("game {number}, {}", self.current().game().brief())
    }
}

impl Brief for Game {
    fn brief(&self) -> String {
        match self.moves().len() {
            1 => "1 move".to_owned(),
            count => format!("{count} moves"),
        }
    }
}

impl Brief for Score {
    fn brief(&self) -> String {
        let Self { wins, draws } = self;
        format!("X {}, O {}, draws {draws}", wins.x, wins.o)
    }
}

impl Brief for Player {
    fn brief(&self) -> String {
        player_label(self)
    }
}

/// Anyone may have typed it. `Debug` spells out what could steer a terminal or start a new line.
impl Brief for String {
    fn brief(&self) -> String {
        format!("{self:?}")
    }
}

impl Brief for usize {
    fn brief(&self) -> String {
        self.to_string()
    }
}

impl Brief for () {
    fn brief(&self) -> String {
        "Ok".to_owned()
    }
}

impl<T: Brief> Brief for Option<T> {
    fn brief(&self) -> String {
        match self {
            Some(value) => value.brief(),
            None => "None".to_owned(),
        }
    }
}

impl<T: Brief> Brief for Result<T> {
    fn brief(&self) -> String {
        match self {
            Ok(value) => value.brief(),
            Err(error) => format!("Err({})", format!("{error:#}").brief()),
        }
    }
}

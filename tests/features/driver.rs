//! The one trait between the steps and the ways of playing.

use std::time::Duration;

use anyhow::Result;
use tictactoe::entities::{Mark, PerMark, Position, Rules};

use crate::view::View;

/// Plays the game in one way, as its players would, and reports what they can see.
pub trait Driver {
    /// Does what a player does. An action that this way of playing lacks is an error.
    fn act(&mut self, action: Action) -> Result<()>;

    /// What this player sees now. Players at one screen all see the same.
    fn view(&mut self, player: &str) -> Result<View>;

    /// How long a check may wait for its state. Zero where an action is complete when it returns.
    fn patience(&self) -> Duration {
        Duration::ZERO
    }
}

/// A way of playing: its name, the tags of the scenarios that fit it, and how to sit down to it.
#[derive(Debug)]
pub struct Way {
    pub name: &'static str,
    pub tags: &'static [&'static str],
    pub start: fn(&Table) -> Result<Box<dyn Driver>>,
}

/// What the `Given` steps have settled.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// As `--x` and `--o` name them. With none, the game asks.
    pub players: Option<PerMark<String>>,
    pub rules: Rules,
    pub games: Option<u32>,
    pub seed: u64,
    pub dino: bool,
}

#[derive(Debug)]
pub enum Action {
    Play(Position),
    Type(Vec<u8>),
    PlayAgain,
    Hint,
    Undo,
}

impl Table {
    /// The command-line flags that say the same.
    pub fn flags(&self) -> Vec<String> {
        let size = self.rules.size();
        let mut flags = vec![
            format!("--size={}x{}", size.width(), size.height()),
            format!("--win={}", self.rules.line_length()),
            format!(
                "--first={}",
                if self.rules.first() == Mark::X {
                    'x'
                } else {
                    'o'
                }
            ),
            format!("--seed={}", self.seed),
        ];
        flags.extend(self.games.map(|games| format!("--games={games}")));
        flags.extend(self.dino.then(|| "--theme=dino".to_owned()));
        if let Some(PerMark { x, o }) = &self.players {
            flags.extend([format!("--x={x}"), format!("--o={o}")]);
        }
        flags
    }
}

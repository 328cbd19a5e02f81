use super::keys::Key;
use crate::boundaries::Intent;
use crate::entities::Position;

/// What a player wants of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Move the cursor one cell.
    Step { down: isize, right: isize },
    /// Play at the cursor, or go on from a result.
    Confirm,
    /// Play here.
    Play(Position),
    /// Have the core do this.
    Intent(Intent),
    /// Leave the match for the start screen.
    StartScreen,
    /// Win a game whose distant opponent has run out of time.
    Claim,
    /// Show the keys.
    Help,
    /// Leave the program.
    Quit,
}

impl Command {
    /// What to ask first, if this would end a game in progress.
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Intent(intent) => Key::of(intent).question,
            Self::StartScreen => Some("Leave this game? y/n"),
            Self::Quit => Some("Quit this game? y/n"),
            Self::Step { .. } | Self::Confirm | Self::Play(_) | Self::Claim | Self::Help => None,
        }
    }
}

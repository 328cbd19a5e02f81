use alloc::string::String;

use super::Intent;
use crate::entities::{Level, Mark, Name, Position, Refusal};

/// An answer to a [`Question`](super::Question), with no trace of how it was typed.
///
/// During a match, most answers stand for an [`Intent`]: see [`Request::intent`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Put my mark here.
    Move(Position),
    /// Take back the last move.
    Undo,
    /// Tell me a good move.
    Hint,
    /// This is the name.
    Name(Name),
    /// I want an opponent this strong.
    Level(Level),
    /// I want this mark.
    Mark(Mark),
    /// Play another game.
    Again,
    /// That was the last game.
    Enough,
    /// No answer: take the default, or ask again where there is none.
    Blank,
    /// Tell me what I can answer.
    Help,
    /// Stop now.
    Quit,
    /// The input could not be made into a request, for this reason.
    Invalid(Refusal),
    /// I give up this game.
    Resign,
    /// Begin this game again.
    Restart,
    /// Keep this match under this name, or under a usual one if it is empty.
    Save(String),
    /// Go back to just before the move that lost this game.
    Retry,
    /// Show me the board and the score again.
    ShowBoard,
}

impl Request {
    /// What this answer asks of the match, if anything.
    pub fn intent(&self) -> Option<Intent> {
        match self {
            Self::Move(position) => Some(Intent::Move(*position)),
            Self::Hint => Some(Intent::Hint),
            Self::Undo => Some(Intent::Undo),
            Self::Retry => Some(Intent::Retry),
            Self::Restart => Some(Intent::Restart),
            Self::Resign => Some(Intent::Resign),
            Self::Again => Some(Intent::NextGame),
            Self::Save(name) if name.is_empty() => Some(Intent::Save(None)),
            Self::Save(name) => Some(Intent::Save(Some(name.clone()))),
            Self::ShowBoard => Some(Intent::ShowBoard),
            // These settle who plays, and for how long.
            Self::Name(_) | Self::Level(_) | Self::Mark(_) | Self::Enough => None,
            // These are about the question itself.
            Self::Blank | Self::Help | Self::Quit | Self::Invalid(_) => None,
        }
    }
}

impl From<Intent> for Request {
    fn from(intent: Intent) -> Self {
        match intent {
            Intent::Move(position) => Self::Move(position),
            Intent::Hint => Self::Hint,
            Intent::Undo => Self::Undo,
            Intent::Retry => Self::Retry,
            Intent::Restart => Self::Restart,
            Intent::Resign => Self::Resign,
            Intent::NextGame => Self::Again,
            Intent::Save(name) => Self::Save(name.unwrap_or_default()),
            Intent::ShowBoard => Self::ShowBoard,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::examples::cell;

    #[test]
    fn every_intent_can_be_given_as_an_answer() {
        let mut intents = Intent::COMMANDS.to_vec();
        intents.push(Intent::Move(cell(5)));
        intents.push(Intent::Save(Some("ours".into())));
        for intent in intents {
            assert_eq!(Request::from(intent.clone()).intent(), Some(intent));
        }
    }
}

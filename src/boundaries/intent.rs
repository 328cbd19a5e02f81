use alloc::string::String;

use crate::entities::{Game, Position};

/// What a player wants of a match, with no trace of how they said it.
///
/// Every `match` on this names each case. So when you add one, the compiler shows you where the
/// core and each front end need something for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Put my mark here.
    Move(Position),
    /// Tell me a good move.
    Hint,
    /// Take back my last move.
    Undo,
    /// Go back to just before the move that lost this game.
    Retry,
    /// Begin this game again.
    Restart,
    /// I give up this game.
    Resign,
    /// Go on to the next game.
    NextGame,
    /// Save this match under this name. Without one, the store chooses.
    Save(Option<String>),
    /// Show me the board and the score again.
    ShowBoard,
}

impl Intent {
    /// Every intent that a single word, key or button can stand for: all but a move.
    ///
    /// The compiler cannot check this list, so add a new intent to it yourself.
    pub(crate) const COMMANDS: &[Self] = &[
        Self::Hint,
        Self::Undo,
        Self::Retry,
        Self::Restart,
        Self::Resign,
        Self::NextGame,
        Self::Save(None),
        Self::ShowBoard,
    ];

    /// Whether a person should be asked first, because this would wipe the moves of a game in play.
    pub fn needs_confirming(&self, game: &Game) -> bool {
        *self == Self::Restart && !game.is_over() && !game.moves().is_empty()
    }
}

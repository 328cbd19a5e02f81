use crate::entities::{Game, Mark, Match, Player};

/// What an interactor wants to know, with all that is needed to ask it or to answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// What is the player called?
    Name,
    /// Who plays against this player?
    Opponent(Player),
    /// How strong is the opponent to be?
    Level,
    /// Which mark does this player want?
    Mark(Player),
    /// Where does the next mark go?
    Move {
        /// Whose turn it is.
        player: Player,
        /// Their mark.
        mark: Mark,
        /// The game as it stands.
        game: Game,
    },
    /// Is there to be another game?
    Again,
}

impl Question {
    /// Asks the holder of this mark for a move.
    pub(crate) fn for_move(contest: &Match, mark: Mark) -> Self {
        Self::Move {
            player: contest.players()[mark].clone(),
            mark,
            game: contest.game().clone(),
        }
    }

    /// Whether anyone needs to hear the question before it is answered.
    pub(crate) fn is_for_a_person(&self) -> bool {
        match self {
            Self::Move { player, .. } => player.is_person(),
            Self::Name | Self::Opponent(_) | Self::Level | Self::Mark(_) | Self::Again => true,
        }
    }
}

use crate::entities::{Game, Position};

/// Someone who knows the game well. The interactors pass on what it says, and never ask how it knows.
#[cfg_attr(test, mockall::automock)]
pub trait Adviser {
    /// The best move for the side to move, with a reason that is true of it. `None` if the game is over.
    fn advise(&mut self, game: &Game) -> Option<Advice>;

    /// The move with which the loser of a finished game lost it. `None` unless that is certain.
    fn review(&mut self, game: &Game) -> Option<Mistake>;

    /// The losing move, for a player who has asked to retry from it. This may take longer than
    /// [`review`](Self::review), and need not be certain. By default it is that same answer.
    fn losing_move(&mut self, game: &Game) -> Option<LosingMove> {
        let mistake = self.review(game)?;
        Some(LosingMove {
            played: mistake.played,
            is_proved: true,
        })
    }
}

/// A move worth making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to move.
    pub position: Position,
    /// Why.
    pub why: Why,
}

/// Why a move is good. The most pressing reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Why {
    /// It completes a line.
    Win,
    /// The opponent would complete a line there.
    Block,
    /// The opponent would complete a line there, and wins with perfect play even so.
    BlockInVain,
    /// It makes two threats at once.
    Fork,
    /// The opponent could have made a fork, and now cannot.
    StopFork,
    /// It wins against any defence, though not yet.
    LeadsToWin,
    /// It keeps the draw.
    HoldsDraw,
    /// Every move loses to perfect play, and this one holds out longest.
    DelaysLoss,
    /// It looks best, but nothing is proved.
    BestGuess,
}

/// A move after which its player was lost for certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LosingMove {
    /// What was played.
    pub played: Position,
    /// Whether another move is proved not to lose. If not, the game may have been lost already.
    pub is_proved: bool,
}

/// The move that is proved to have lost a game, and a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What was played.
    pub played: Position,
    /// What would not have lost.
    pub better: Position,
}

use alloc::vec::Vec;

use super::{Mark, Position};

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is a move to make.
    NotFinished,
    /// A line was completed.
    Victory {
        /// Who completed it.
        winner: Mark,
        /// Every cell of every line that the last move completed, in ascending order.
        cells: Vec<Position>,
    },
    /// Nobody has a line, and the board is full or the players have agreed to stop.
    Draw,
    /// The game was given up.
    Conceded {
        /// Who did not give up.
        winner: Mark,
        /// How the other did.
        by: Concession,
    },
}

/// How a game can be lost without a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Concession {
    /// The loser chose to stop.
    Resignation,
    /// The loser left and did not come back in time.
    Absence,
    /// The loser failed to play, as a bot does that exits or answers with an illegal move.
    Forfeit,
    /// The loser let the time for a move pass.
    Time,
}

impl Status {
    /// The mark that has won, if one has.
    pub fn winner(&self) -> Option<Mark> {
        match self {
            Self::Victory { winner, .. } | Self::Conceded { winner, .. } => Some(*winner),
            Self::NotFinished | Self::Draw => None,
        }
    }

    /// The mark that has lost, if one has.
    pub fn loser(&self) -> Option<Mark> {
        self.winner().map(Mark::other)
    }

    /// The cells of the winning lines, or none.
    pub fn cells(&self) -> &[Position] {
        match self {
            Self::Victory { cells, .. } => cells,
            Self::NotFinished | Self::Draw | Self::Conceded { .. } => &[],
        }
    }
}

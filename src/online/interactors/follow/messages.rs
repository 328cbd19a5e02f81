//! What comes from the server, what goes to it, and what can go wrong.

use super::countdown::Reading;
use crate::boundaries::Intent;
use crate::entities::{Concession, Game, Mark, PerMark, Player, Position};
use crate::online::entities::{AnyRefusal, Code};

/// Something that the server has said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// There is no opponent yet. An invitation has a code to pass on.
    Waiting(Option<Code>),
    /// A game has started, or this is how it stands after a reconnection.
    Game {
        /// The player's own mark.
        mark: Mark,
        /// Who holds each mark.
        players: PerMark<Player>,
        /// Every move so far. A concession is reported after it.
        game: Game,
    },
    /// Whoever was to move has played here.
    Moved(Position),
    /// The game has ended without a line.
    Conceded {
        /// Who lost.
        loser: Mark,
        /// How.
        by: Concession,
    },
    /// The oldest request that had no answer yet is refused.
    Refused(AnyRefusal),
    /// This is what the server's clock shows.
    Clock(Reading),
    /// The opponent has gone.
    OpponentLeft,
    /// The opponent has returned.
    OpponentBack,
    /// The opponent would like another game.
    RematchOffered,
    /// The answer to [`Outgoing::CatchUp`] or [`Outgoing::Here`]. The server answers in order, so
    /// it has now reported all that happened before that request.
    CaughtUp,
}

/// Something to say to the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Find me an opponent: the search, the invitation or the link that the player came with.
    Pair,
    /// Withdraw that.
    Cancel,
    /// I want this of the match.
    Intent(Intent),
    /// My opponent has run out of time.
    Claim,
    /// Say when you have told me where I stand.
    CatchUp,
    /// I have seen that the game I invited to has started.
    Here,
}

/// Why a match cannot be followed any further.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The server has no seat for the player, for this reason.
    #[error("{:?}", self)]
    NoSeat(AnyRefusal),
    /// The server has reported what the rules, or its own earlier reports, rule out.
    #[error("{:?}", self)]
    Impossible,
    /// Presenting failed.
    #[error(transparent)]
    Output(#[from] anyhow::Error),
}

use alloc::string::String;

use super::{Advice, LosingMove, Mistake, Question};
use crate::entities::{Game, Mark, PerMark, Player, Position, Refusal, Score};

/// Something that happened. It is plain data: the words are for each presenter to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A game has begun.
    Started {
        /// Who holds each mark.
        players: PerMark<Player>,
        /// The game as it stands.
        game: Game,
    },
    /// An answer is about to be read.
    Asked(Question),
    /// Help was wanted with this question.
    Helped(Question),
    /// A move was made.
    Moved {
        /// Who made it.
        player: Player,
        /// The mark that was placed.
        mark: Mark,
        /// Where it went.
        position: Position,
        /// The game after the move.
        game: Game,
    },
    /// A hint was wanted, and this is it.
    Hinted(Advice),
    /// Moves were taken back, which leaves this game.
    Undone(Game),
    /// A request was refused, and nothing changed.
    Rejected(Refusal),
    /// A bot's answer was refused, and that loses it the game. [`Event::Ended`] follows.
    Forfeited {
        /// The bot's mark.
        mark: Mark,
        /// What was wrong with its answer.
        refusal: Refusal,
    },
    /// The game is over. [`Event::Scored`] follows.
    Ended {
        /// Who held each mark.
        players: PerMark<Player>,
        /// The finished game.
        game: Game,
    },
    /// The score of the match so far.
    Scored {
        /// Who held each mark in the game just ended.
        players: PerMark<Player>,
        /// Their wins, and the draws.
        score: Score,
    },
    /// A player wanted to see the match again. Nothing has changed.
    Shown {
        /// Who holds each mark.
        players: PerMark<Player>,
        /// The game as it stands.
        game: Game,
        /// Their wins, and the draws.
        score: Score,
    },
    /// A lost game has been looked over.
    Reviewed {
        /// Who lost.
        player: Player,
        /// Where it went wrong.
        mistake: Mistake,
    },
    /// A retry has gone back to just before this move, which no [`Event::Reviewed`] had named.
    Retried {
        /// Who lost, and is now to move.
        player: Player,
        /// The move, and how certain it is that it lost.
        losing_move: LosingMove,
    },
    /// A player wanted the match saved, and it is now kept under this name.
    Saved(String),
    /// The match could not be saved, for the reason that the store gave. Play goes on.
    NotSaved(String),
    /// A player wanted the match saved, but this way of playing saves nothing.
    NowhereToSave,
}

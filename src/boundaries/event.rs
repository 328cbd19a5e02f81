use super::{Advice, Mistake, Question};
use crate::entities::online::{Code, Token};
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
    /// A lost game has been looked over.
    Reviewed {
        /// Who lost.
        player: Player,
        /// Where it went wrong.
        mistake: Mistake,
    },
    /// Something that happens only when the players are apart.
    Online(OnlineEvent),
}

/// Who has come and gone. A presenter for one screen can ignore all of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnlineEvent {
    /// There is no opponent yet. An invitation has a code to pass on.
    Waiting(Option<Code>),
    /// The search or invitation is withdrawn.
    Cancelled,
    /// This mark belongs to this token. Only its holder may be told.
    Seated(Mark, Token),
    /// The seat has gone to another connection with the same token.
    Unseated,
    /// The holder of this mark has gone.
    Left(Mark),
    /// The holder of this mark has returned.
    Back(Mark),
    /// The holder of this mark would like another game.
    RematchOffered(Mark),
}

/// Why a request was turned down. Nothing has changed, and play goes on.
///
/// This is a reason, not a message: each adapter finds its own words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{:?}", self)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell already holds a mark.
    Taken,
    /// The board has no such cell.
    OffBoard,
    /// The other mark is to move.
    NotYourTurn,
    /// The game has ended.
    GameOver,
    /// There is no move to take back.
    NothingToUndo,
    /// The input is no answer to what was asked.
    Unreadable,
    /// The input is longer than any answer can be.
    TooLong,
    /// The name breaks a rule for names.
    BadName,
    /// Nothing new can start, because the player is in the middle of something else.
    Busy,
    /// This player may not do that here: it would be unfair to a distant opponent, for instance.
    NotAllowed,
    /// No answer came within the time for a move.
    TooLate,
}

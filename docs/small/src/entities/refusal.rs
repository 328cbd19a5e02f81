/// Why a move was turned down. It is a reason and not a sentence: each screen has its own words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Taken,
    NotYourTurn,
    GameOver,
    OffBoard,
    Unreadable,
}

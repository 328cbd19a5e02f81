use crate::entities::Refusal;

/// Why a request was turned down, for a reason that only online play has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnlineRefusal {
    /// There is no game, search or invitation to act on.
    NoGame,
    /// The change could not be stored, so it was not made.
    NotSaved,
    /// No seat has this token.
    UnknownToken,
    /// No invitation has this code.
    UnknownCode,
    /// The opponent still has time to move.
    TooSoon,
    /// There is no room for another game.
    Full,
}

/// Every reason for which a server may turn a request down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyRefusal {
    /// A reason that a match on one machine can have too.
    Match(Refusal),
    /// A reason that only online play has.
    Online(OnlineRefusal),
}

impl From<Refusal> for AnyRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Match(refusal)
    }
}

impl From<OnlineRefusal> for AnyRefusal {
    fn from(refusal: OnlineRefusal) -> Self {
        Self::Online(refusal)
    }
}

use crate::boundaries::Event;
use crate::entities::Mark;
use crate::online::entities::{AnyRefusal, Code, OnlineRefusal, Token};

/// Something that happened in online play: in the match itself, or around it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnlineEvent {
    /// What could as well have happened in a match on one machine.
    Match(Event),
    /// A request was refused, for a reason that only online play has.
    Refused(OnlineRefusal),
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

impl OnlineEvent {
    /// The event that tells of a refusal of either kind.
    pub fn rejected(refusal: impl Into<AnyRefusal>) -> Self {
        match refusal.into() {
            AnyRefusal::Match(refusal) => Self::Match(Event::Rejected(refusal)),
            AnyRefusal::Online(refusal) => Self::Refused(refusal),
        }
    }

    /// The refusal that this event tells of, if it tells of one.
    pub fn refusal(&self) -> Option<AnyRefusal> {
        if let Self::Match(Event::Rejected(refusal)) = self {
            return Some(AnyRefusal::Match(*refusal));
        }
        if let Self::Refused(refusal) = self {
            return Some(AnyRefusal::Online(*refusal));
        }
        None
    }
}

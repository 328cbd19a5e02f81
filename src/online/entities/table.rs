use super::seats::{Screens, Seats};
use super::{Secret, TableId, Token};
use crate::entities::{Mark, Match, PerMark};

/// A match between players who are not at one keyboard, and so may come and go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) contest: Match,
    pub(crate) seats: Seats,
}

impl Table {
    /// A table with both players at it, as a store makes one from what it has kept.
    ///
    /// Two people who share a screen have one token, so a store hands back one secret twice.
    pub fn new(id: TableId, contest: Match, secrets: PerMark<Secret>) -> Self {
        let screens = if secrets.x == secrets.o {
            Screens::Shared(secrets.x)
        } else {
            Screens::Separate(secrets)
        };
        let seats = Seats::new(id, screens);
        Self { contest, seats }
    }

    /// The table's number.
    pub fn id(&self) -> TableId {
        self.seats.table()
    }

    /// The match being played.
    pub fn contest(&self) -> &Match {
        &self.contest
    }

    /// The token of whoever holds this mark.
    pub fn token(&self, mark: Mark) -> Token {
        self.seats.token(mark)
    }

    /// The mark that a token holds, if it is one of this table's.
    pub fn mark_of(&self, token: Token) -> Option<Mark> {
        self.seats.mark_of(token)
    }
}

use super::{Moment, Secret, TableId, Token};
use crate::entities::{Mark, Match, PerMark};

/// A match between players who are not at one keyboard, and so may come and go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    id: TableId,
    secrets: PerMark<Secret>,
    pub(crate) contest: Match,
    pub(crate) presence: PerMark<Presence>,
}

/// Where a player is. An offer of a rematch is part of it, so that it cannot outlast their leaving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Presence {
    #[default]
    Here,
    WantsRematch,
    AwaySince(Moment),
}

impl Table {
    /// A table with both players at it.
    pub fn new(id: TableId, contest: Match, secrets: PerMark<Secret>) -> Self {
        Self {
            id,
            secrets,
            contest,
            presence: PerMark::default(),
        }
    }

    /// The table's number.
    pub fn id(&self) -> TableId {
        self.id
    }

    /// The match being played.
    pub fn contest(&self) -> &Match {
        &self.contest
    }

    /// The token of whoever holds this mark.
    pub fn token(&self, mark: Mark) -> Token {
        Token {
            table: self.id,
            secret: self.secrets[mark],
        }
    }

    /// The mark that a token holds, if it is one of this table's.
    pub fn mark_of(&self, token: Token) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.token(mark) == token)
    }

    /// Moves the tokens across for the next game, which uses up the offers of it.
    pub(crate) fn swap_seats(&mut self) {
        self.secrets.swap();
        self.presence = PerMark::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::examples::*;

    #[test]
    fn only_the_token_of_a_seat_opens_it() {
        let table = table_of(match_after(&[]));
        let token = table.token(Mark::O);
        assert_eq!(table.mark_of(token), Some(Mark::O));
        assert_eq!(
            table.mark_of(Token {
                secret: Secret(33),
                ..token
            }),
            None
        );
        assert_eq!(
            table.mark_of(Token {
                table: TableId(2),
                ..token
            }),
            None
        );
    }

    #[test]
    fn a_token_follows_its_player_to_the_other_mark() {
        let mut table = table_of(match_after(DRAWN));
        let token = table.token(Mark::X);
        table.swap_seats();
        assert_eq!(table.mark_of(token), Some(Mark::O));
    }
}

//! The two seats of a table: what opens each, and who is in it.

use super::{Moment, Secret, TableId, Token};
use crate::entities::{Mark, PerMark};

/// All that a table has besides its match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    table: TableId,
    screens: Screens,
    presence: PerMark<Presence>,
}

/// How many screens the players use. Each screen has a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screens {
    /// Two people sit at one screen.
    Shared(Secret),
    /// Each mark has its own.
    Separate(PerMark<Secret>),
}

/// Where a player is. An offer of a rematch is part of it, so that it cannot outlast their leaving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// At the table.
    #[default]
    Here,
    /// At the table, and has asked for another game.
    WantsRematch,
    /// Gone, with the grace time running from this moment.
    AwaySince(Moment),
}

impl Presence {
    /// Whether the player has gone.
    pub fn is_away(self) -> bool {
        matches!(self, Self::AwaySince(_))
    }
}

impl Seats {
    /// The seats of this table, with both players in them.
    pub fn new(table: TableId, screens: Screens) -> Self {
        Self {
            table,
            screens,
            presence: PerMark::default(),
        }
    }

    /// The number of their table.
    pub fn table(&self) -> TableId {
        self.table
    }

    /// The token of whoever holds this mark.
    pub fn token(&self, mark: Mark) -> Token {
        let secret = match self.screens {
            Screens::Shared(secret) => secret,
            Screens::Separate(secrets) => secrets[mark],
        };
        Token {
            table: self.table,
            secret,
        }
    }

    /// The mark that a token holds, if it opens one of these seats. At a shared screen, that is X.
    pub fn mark_of(&self, token: Token) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.token(mark) == token)
    }

    /// Whether two people share one screen.
    pub fn share_a_screen(&self) -> bool {
        matches!(self.screens, Screens::Shared(_))
    }

    /// Where the holder of each mark is.
    pub fn presence(&self) -> PerMark<Presence> {
        self.presence
    }

    /// A player has gone, and with them any offer of a rematch.
    pub fn leave(&mut self, mark: Mark, now: Moment) {
        self.presence[mark] = Presence::AwaySince(now);
    }

    /// A player who was away is here again.
    pub fn come_back(&mut self, mark: Mark, now: Moment) {
        self.presence[mark] = Presence::Here;
        // When a network fails both drop, and being the first back should not win the game.
        self.restart_grace(now);
    }

    /// Whoever is away has the whole grace time again.
    pub fn restart_grace(&mut self, now: Moment) {
        for mark in Mark::BOTH {
            if self.presence[mark].is_away() {
                self.presence[mark] = Presence::AwaySince(now);
            }
        }
    }

    /// A player asks for another game.
    pub fn offer_rematch(&mut self, mark: Mark) {
        self.presence[mark] = Presence::WantsRematch;
    }

    /// The game that was offered has begun.
    pub fn use_up_offers(&mut self) {
        self.presence = PerMark::default();
    }

    /// Moves each token to the other mark, so that it stays with its player when they swap.
    pub fn swap(&mut self) {
        if let Screens::Separate(secrets) = &mut self.screens {
            secrets.swap();
        }
    }
}

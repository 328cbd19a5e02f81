use super::Name;

/// Someone who plays. The mark is not part of the player, as it changes from game to game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Person(Name),
    /// The game's own opponent. How it finds its moves is no business of the core's.
    Computer(Level),
    /// Somebody's program, which plays under a name.
    Bot(Name),
}

/// How strong an opponent was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// For a first game.
    Easy,
    /// A fair fight.
    #[default]
    Medium,
    /// As strong as it can be.
    Hard,
}

impl Player {
    /// Whether someone sits in this seat, to be prompted, to take moves back and to learn from a loss.
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// Whether one score runs on from this player to the other. A person and a bot of the same name
    /// share a score, because a bot can take over that person's seat in a resumed match.
    pub(super) fn counts_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Person(a) | Self::Bot(a), Self::Person(b) | Self::Bot(b)) => a == b,
            _ => self == other,
        }
    }
}

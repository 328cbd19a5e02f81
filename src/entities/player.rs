use super::Name;

/// Someone who plays. The mark is not part of the player, as it changes from game to game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Person(Name),
}

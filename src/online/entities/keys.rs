//! What things are known by. A name will not do, as two players may share one.

/// Someone who is connected, or who has a key and so can connect again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Visitor(pub u64);

/// A table's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TableId(pub i64);

/// What only the holder of a seat knows. Whoever makes one must make it unguessable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Secret(pub u128);

/// What lets a friend accept an invitation. Whoever makes one must make it unguessable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub u64);

/// The right to a seat. It stays with its player when the marks are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Token {
    /// Where the seat is.
    pub table: TableId,
    /// The proof that it is theirs.
    pub secret: Secret,
}

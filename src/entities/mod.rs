//! The game's own things and their rules. The innermost ring: it knows nothing else.

mod mark;

pub use mark::Mark;

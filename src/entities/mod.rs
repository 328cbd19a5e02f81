//! The game's own things and their rules. The innermost ring: it knows nothing else.

mod mark;
mod per_mark;
mod position;
mod rules;
mod size;

pub use mark::Mark;
pub use per_mark::PerMark;
pub use position::Position;
pub use rules::Rules;
pub use size::Size;

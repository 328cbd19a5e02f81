//! The player for boards too big to solve. It looks a few moves ahead and proves nothing.

mod field;
mod lookahead;

pub use lookahead::likely_best;

//! Following a match that is played elsewhere. It knows no socket and no wire format.
//!
//! The server has the match, and this side has only a copy. Read [`FollowMatch`] first: it takes the
//! server's [`Report`]s, presents what has changed, and says what is [`Outgoing`]. A front end that
//! reads lines also has a [`Prompter`]. Their tests, and a random walk, are in `tests/online/join`.

mod countdown;
mod follow_match;
mod messages;
mod prompter;
mod seat;
mod unanswered;

pub use countdown::{Reading, Time};
pub use follow_match::{FollowMatch, Leaving};
pub use messages::{Failure, Outgoing, Report};
pub use prompter::{Flow, Prompter};

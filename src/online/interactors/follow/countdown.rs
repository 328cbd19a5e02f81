//! The time for a move. The server has the clock: this counts down from what it last said.

use core::time::Duration;

use crate::online::entities::Moment;

/// A player who cannot watch the clock is told again when this little is left.
const REMINDERS: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(10)];

/// How time stands for the player, in a game that is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// The opponent has not been at the board yet. No time runs, and leaving is no loss.
    NotStarted,
    /// The player has this long to move.
    Yours(Duration),
    /// The opponent has this long to move.
    Theirs(Duration),
    /// The player has run out of time, and can move only until the opponent claims the game.
    YoursIsUp,
    /// The opponent has run out of time, so the player may claim the game.
    TheirsIsUp,
}

impl Time {
    /// Whether this differs enough from what a player was last told to tell them again.
    pub(super) fn is_news_after(self, told: Option<Self>) -> bool {
        match (self, told) {
            (Self::Yours(left), Some(Self::Yours(before)))
            | (Self::Theirs(left), Some(Self::Theirs(before))) => {
                let is_passed = |reminder: &Duration| left <= *reminder && *reminder < before;
                REMINDERS.iter().any(is_passed)
            }
            // Someone who is asked for a move needs to hear of the clock only once it is short.
            (Self::Yours(left), _) => REMINDERS.iter().any(|reminder| left <= *reminder),
            (Self::NotStarted | Self::Theirs(_) | Self::YoursIsUp | Self::TheirsIsUp, _) => {
                told != Some(self)
            }
        }
    }
}

/// What the server's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The two have yet to be at the board together, and the player may leave without a loss.
    NotStarted,
    /// Whoever is to move has this long.
    Left(Duration),
    /// No time runs against whoever is to move.
    NoLimit,
}

/// A reading, and when it came.
#[derive(Clone, Copy, Debug)]
pub(super) struct Countdown {
    pub reading: Reading,
    pub heard: Moment,
}

impl Countdown {
    pub fn time(self, is_own_move: bool, now: Moment) -> Option<Time> {
        let left = match self.reading {
            Reading::NotStarted => return Some(Time::NotStarted),
            Reading::NoLimit => return None,
            Reading::Left(left) => left.saturating_sub(now.since(self.heard)),
        };
        Some(match (is_own_move, left.is_zero()) {
            (true, false) => Time::Yours(left),
            (true, true) => Time::YoursIsUp,
            (false, false) => Time::Theirs(left),
            (false, true) => Time::TheirsIsUp,
        })
    }
}

//! The computer as an analyst.

use std::sync::Arc;
use std::time::Duration;

use super::Thinking;
use super::coach::reason;
use super::search::{Budget, Search};
use crate::analysis::{Analyst, Effort, Value, Verdict};
use crate::boundaries::Why;
use crate::entities::{Game, Position};

/// A twentieth of the time is kept back, to find a good move if a proof does not finish.
const GUESSES_IN_THE_TIME: u32 = 20;
/// Glancing at every move of a long game leaves about half of the time.
const GLANCES_IN_THE_TIME: u32 = 200;

/// An analyst that searches until its time is up. The search is borrowed, so its memory can serve the next.
pub struct TimedAnalyst<'a> {
    search: &'a mut Search,
    /// The first question is always looked at, as a win in one is seen with no time at all.
    has_started: bool,
    for_proofs: Budget,
    for_a_glance: Duration,
    for_a_guess: Duration,
}

impl<'a> TimedAnalyst<'a> {
    /// An analyst with this much time for all its answers, counted from now.
    #[cfg(any(feature = "console", feature = "web"))]
    pub fn new(search: &'a mut Search, time: Duration) -> Self {
        Self::thinking(search, &Thinking::for_at_most(time))
    }

    /// The same, and it also stops proving when that thinking is stopped.
    pub(super) fn thinking(search: &'a mut Search, thinking: &Thinking) -> Self {
        let time = thinking.time;
        let for_a_guess = time / GUESSES_IN_THE_TIME;
        Self {
            search,
            has_started: false,
            for_proofs: Budget::of(time - for_a_guess).or_until(Arc::clone(&thinking.stop)),
            for_a_glance: time / GLANCES_IN_THE_TIME,
            for_a_guess,
        }
    }
}

impl Analyst for TimedAnalyst<'_> {
    fn solve(&mut self, game: &Game, effort: Effort) -> Option<(Value, Position)> {
        let budget = match effort {
            Effort::Glance => self.for_proofs.at_most(self.for_a_glance),
            Effort::Full => self.for_proofs.clone(),
        };
        // Even setting up a search takes time, which would add up over the moves of a long game.
        if budget.is_spent() && self.has_started {
            return None;
        }
        self.has_started = true;
        self.search.solve(game, &budget)
    }

    fn rate_moves(&mut self, game: &Game) -> Option<Vec<(Position, Verdict)>> {
        self.search.rate_moves(game, &self.for_proofs)
    }

    fn guess(&mut self, game: &Game) -> Option<Position> {
        let choice = self.search.best_moves(game, &Budget::of(self.for_a_guess));
        choice.positions.first().copied()
    }

    fn reason(&mut self, game: &Game, position: Position, value: Option<Value>) -> Why {
        reason(game, position, value)
    }
}

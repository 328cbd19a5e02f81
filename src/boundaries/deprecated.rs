//! Released items that newer ones have replaced. They keep working, and there is no need to read them.
#![allow(deprecated)]

use super::{Adviser, Found, Request, Task, Work};
use crate::entities::Match;

impl Work {
    /// The work that is due without anyone asking: the computer's move, or the review of a loss.
    #[deprecated(note = "use `Session::poll_work`")]
    pub fn due(contest: &Match) -> Option<Self> {
        let task = Task::due_in(contest)?;
        let contest = contest.clone();
        Some(Self { task, contest })
    }

    /// An adviser's answer, if this is work for an adviser and it has something to say.
    #[deprecated(note = "use `consult`")]
    pub fn put_to(&self, adviser: &mut dyn Adviser) -> Option<Request> {
        match self.consult(adviser) {
            Found::Advice(advice) => Some(Request::Advice(advice)),
            Found::Mistake(mistake) => Some(Request::Mistake(mistake)),
            Found::Move(_) | Found::Nothing => None,
        }
    }
}

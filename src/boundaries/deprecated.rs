//! Released items that newer ones have replaced. They keep working, and there is no need to read them.

use super::{Adviser, Found, Request, Task, Work};
use crate::entities::Match;

impl Work {
    /// The work that is due without anyone asking: the computer's move, or the review of a loss.
    pub fn due(contest: &Match) -> Option<Self> {
        let task = Task::due_in(contest)?;
        let contest = contest.clone();
        Some(Self { task, contest })
    }

    /// An adviser's answer, if this is work for an adviser and it has something to say.
    pub fn put_to(&self, adviser: &mut dyn Adviser) -> Option<Request> {
        self.consult(adviser).into_request()
    }
}

impl Found {
    pub(crate) fn into_request(self) -> Option<Request> {
        match self {
            Self::Move(position) => Some(Request::Move(position)),
            Self::Advice(advice) => Some(Request::Advice(advice)),
            Self::Mistake(mistake) => Some(Request::Mistake(mistake)),
            Self::Nothing => None,
        }
    }
}

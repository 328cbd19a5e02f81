use crate::boundaries::{Found, Task, Work};
use crate::entities::Match;

/// The state of a session's search. There is at most one, and any change to the match cancels it.
#[derive(Clone, Debug)]
pub(super) enum Search {
    /// None is wanted.
    Idle,
    /// It is wanted, and nobody has been given it yet.
    Due(Work),
    /// An adapter is working on it.
    Running(Work),
    /// This was its answer.
    Done(Found),
}

impl Search {
    /// The search that a match needs without anyone asking, if it needs any.
    pub fn due_in(contest: &Match) -> Self {
        let mut search = Self::Idle;
        if let Some(task) = Task::due_in(contest) {
            search.ask_for(task, contest);
        }
        search
    }

    /// Makes a search due, unless the same one is due or running already.
    pub fn ask_for(&mut self, task: Task, contest: &Match) {
        let contest = contest.clone();
        let work = Work { task, contest };
        if self.awaited() != Some(&work) {
            *self = Self::Due(work);
        }
    }

    /// Hands out the work that is due, once.
    pub fn hand_out(&mut self) -> Option<Work> {
        let Self::Due(work) = self else {
            return None;
        };
        let work = work.clone();
        *self = Self::Running(work.clone());
        Some(work)
    }

    /// The work whose answer has yet to come.
    pub fn awaited(&self) -> Option<&Work> {
        match self {
            Self::Due(work) | Self::Running(work) => Some(work),
            Self::Idle | Self::Done(_) => None,
        }
    }

    /// The answer, once it has come.
    pub fn found(&self) -> Option<Found> {
        match self {
            Self::Done(found) => Some(*found),
            Self::Idle | Self::Due(_) | Self::Running(_) => None,
        }
    }
}

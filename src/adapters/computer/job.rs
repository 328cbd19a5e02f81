//! A search that the core has handed out, made ready for another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::input::PAUSE;
use super::{MoveChooser, Thinking};
use crate::boundaries::{Chance, Found, Task, Work};

/// One search. Its time runs from when it was made, so one that must queue is weaker but not later.
#[derive(Debug)]
pub struct Job {
    /// What is wanted.
    pub work: Work,
    made: Instant,
    thinking: Thinking,
}

/// Keeps a [`Job`] wanted. Dropping this stops its search.
#[derive(Debug)]
pub struct Wanted(Arc<AtomicBool>);

impl Job {
    /// A job that may take this long.
    pub fn new(work: Work, time: Duration) -> (Self, Wanted) {
        let (made, thinking) = (Instant::now(), Thinking::for_at_most(time));
        let wanted = Wanted(Arc::clone(&thinking.stop));
        (
            Self {
                work,
                made,
                thinking,
            },
            wanted,
        )
    }

    /// Searches. There is no answer if the search was stopped.
    pub fn answer(&self, chooser: &mut MoveChooser, chance: &mut dyn Chance) -> Option<Found> {
        let thinking = Thinking {
            time: self.time_left(),
            stop: Arc::clone(&self.thinking.stop),
        };
        let found = chooser.search(&self.work, &thinking, chance);
        self.is_wanted().then_some(found)
    }

    /// Whether anyone still waits for the answer.
    pub fn is_wanted(&self) -> bool {
        !self.thinking.stop.load(Ordering::Relaxed)
    }

    /// How much of its time the job has left.
    pub fn time_left(&self) -> Duration {
        self.thinking.time.saturating_sub(self.made.elapsed())
    }

    /// How long to hold the answer back, so that a person can follow the computer's move.
    pub fn pause(&self) -> Duration {
        match self.work.task {
            Task::Move(_) => PAUSE.saturating_sub(self.made.elapsed()),
            _ => Duration::ZERO,
        }
    }
}

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::MockChance;
    use crate::entities::{Level, Match, PerMark, Player, Rules, Size};

    #[test]
    fn a_search_with_no_end_of_its_own_stops_when_it_is_not_wanted() {
        let (x, o) = (Player::Computer(Level::Hard), Player::Computer(Level::Hard));
        let contest = Match::new(Rules::new(Size::new(9, 9).unwrap()), PerMark { x, o });
        let (job, wanted) = Job::new(
            Work {
                task: Task::Move(Level::Hard),
                contest,
            },
            Duration::MAX,
        );
        let search = std::thread::spawn(move || {
            let mut chance = MockChance::new();
            chance.expect_pick().return_const(0_usize);
            job.answer(&mut MoveChooser::default(), &mut chance)
        });
        drop(wanted);
        assert_eq!(search.join().unwrap(), None);
    }
}

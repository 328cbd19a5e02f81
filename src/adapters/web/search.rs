//! One search that the host has asked for, and the thread that it runs on.

use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::sleep;

use crate::adapters::computer::{Job, MoveChooser, Wanted};
use crate::adapters::random::Dice;
use crate::boundaries::{Found, Task, Work};
use crate::entities::online::TableId;
use crate::entities::{Level, Size};

const THINKING: Duration = Duration::from_secs(1);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);

pub struct Search {
    pub table: TableId,
    job: Job,
    dice: Dice,
    is_retry: bool,
}

impl Search {
    pub fn new(table: TableId, work: Work, dice: &mut Dice, is_retry: bool) -> (Self, Wanted) {
        // Advice needs no luck, and taking some would change the moves of a seeded game.
        let dice = match work.task {
            Task::Move(_) => dice.split(),
            Task::Hint | Task::Review | Task::Retry => Dice::seeded(0),
        };
        let (job, wanted) = Job::new(work, THINKING);
        let search = Self {
            table,
            job,
            dice,
            is_retry,
        };
        (search, wanted)
    }

    /// The work and its answer, unless nobody waits for them any more.
    pub async fn run(self) -> Option<(Work, Found)> {
        // A quick search is made here, so that it never queues behind the slow ones.
        let (search, found) = if self.is_quick() {
            self.answer()
        } else {
            spawn_blocking(|| self.answer()).await.ok()?
        };
        sleep(search.pause()).await;
        search.job.is_wanted().then_some((search.job.work, found?))
    }

    fn answer(mut self) -> (Self, Option<Found>) {
        let found = self.job.answer(&mut MoveChooser::default(), &mut self.dice);
        (self, found)
    }

    fn is_quick(&self) -> bool {
        let work = &self.job.work;
        work.contest.game().board().size() == Size::default()
            || matches!(work.task, Task::Move(Level::Easy | Level::Medium))
    }

    fn pause(&self) -> Duration {
        if self.is_retry {
            AFTER_A_FAILURE
        } else {
            self.job.pause()
        }
    }
}

//! One search that the host has asked for, and the queue that it waits in.

use std::time::Duration;

use tokio::time::sleep;

use super::queue::{ADVICE, MOVES, REVIEWS};
use crate::adapters::computer::{Job, MoveChooser, Wanted};
use crate::adapters::random::Dice;
use crate::boundaries::{Found, Task, Work};
use crate::entities::Level;
use crate::online::TableId;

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
        let size = self.job.work.contest.game().board().size();
        let (search, found) = match self.job.work.task {
            // These levels do not look ahead, so they take no time on any board.
            Task::Move(Level::Easy | Level::Medium) => self.answer(),
            Task::Move(Level::Hard) => MOVES.run(size, || self.answer()).await?,
            Task::Hint | Task::Review => ADVICE.run(size, || self.answer()).await?,
            Task::Retry => REVIEWS.run(size, || self.answer()).await?,
        };
        sleep(search.pause()).await;
        search.job.is_wanted().then_some((search.job.work, found?))
    }

    fn answer(mut self) -> (Self, Option<Found>) {
        if !self.job.is_wanted() {
            return (self, None);
        }
        let found = self.job.answer(&mut MoveChooser::default(), &mut self.dice);
        (self, found)
    }

    fn pause(&self) -> Duration {
        if self.is_retry {
            AFTER_A_FAILURE
        } else {
            self.job.pause()
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;
    use crate::entities::{Match, PerMark, Player, Rules, Size};

    /// Only a test that is failing ever waits this long.
    const PATIENCE: Duration = Duration::from_secs(60);

    fn search_on_9x9(task: Task, time: Duration) -> (Search, Wanted) {
        let (x, o) = (Player::Computer(Level::Hard), Player::Computer(Level::Hard));
        let contest = Match::new(Rules::new(Size::new(9, 9).unwrap()), PerMark { x, o });
        let (job, wanted) = Job::new(Work { task, contest }, time);
        let search = Search {
            table: TableId(1),
            job,
            dice: Dice::seeded(0),
            is_retry: false,
        };
        (search, wanted)
    }

    #[tokio::test]
    async fn a_move_is_made_while_any_number_of_earlier_hints_go_on() {
        let mut hints = Vec::new();
        for _ in 0..50 {
            let (endless, wanted) = search_on_9x9(Task::Hint, Duration::MAX);
            hints.push((tokio::spawn(endless.run()), wanted));
        }
        let (search, _wanted) = search_on_9x9(Task::Move(Level::Hard), Duration::ZERO);

        let answer = timeout(PATIENCE, tokio::spawn(search.run())).await;

        assert!(matches!(answer, Ok(Ok(Some((_, Found::Move(_)))))));
        assert!(hints.iter().all(|(hint, _)| !hint.is_finished()));
    }
}

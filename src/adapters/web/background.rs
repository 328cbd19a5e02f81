//! What happens without being asked: searches, and telling the host that time has passed.

use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::shared::Shared;
use crate::adapters::computer::{Job, MoveChooser, Wanted};
use crate::adapters::random::Dice;
use crate::boundaries::{Task, Work};
use crate::entities::online::TableId;
use crate::entities::{Level, Size};

const THINKING: Duration = Duration::from_secs(1);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
const BETWEEN_TICKS: Duration = Duration::from_millis(200);
/// Players get this long to return to a server that was switched off for days.
const BEFORE_CLEARING: Duration = Duration::from_secs(60);
const BETWEEN_CLEARINGS: Duration = Duration::from_secs(10 * 60);

pub struct Search {
    table: TableId,
    job: Job,
    dice: Dice,
    is_retry: bool,
}

impl Search {
    pub fn new(table: TableId, work: Work, dice: &mut Dice, is_retry: bool) -> (Self, Wanted) {
        // Advice needs no luck, and taking some would change the moves of a seeded game.
        let dice = match work.task {
            Task::Move(_) => dice.split(),
            _ => Dice::seeded(0),
        };
        let (job, wanted) = Job::new(work, THINKING);
        (
            Self {
                table,
                job,
                dice,
                is_retry,
            },
            wanted,
        )
    }

    async fn run(self, shared: Shared) -> Option<()> {
        let Self {
            table,
            job,
            mut dice,
            is_retry,
        } = self;
        let is_quick = job.work.contest.game().board().size() == Size::default()
            || matches!(job.work.task, Task::Move(Level::Easy | Level::Medium));
        let search = move || (job.answer(&mut MoveChooser::default(), &mut dice), job);
        // A quick search is made here, so that it never queues behind the slow ones.
        let (answer, job) = match is_quick {
            true => search(),
            false => spawn_blocking(search).await.ok()?,
        };
        sleep(if is_retry {
            AFTER_A_FAILURE
        } else {
            job.pause()
        })
        .await;
        let answer = answer.and_then(|found| found.into_request());
        let found =
            || shared.with(|hub| hub.call(None, |host| host.found(table, &job.work, answer)));
        job.is_wanted().then(found)
    }
}

pub async fn search(shared: Shared, mut searches: UnboundedReceiver<Search>) {
    while let Some(search) = searches.recv().await {
        tokio::spawn(search.run(shared.clone()));
    }
}

pub async fn keep_time(shared: Shared) {
    loop {
        sleep(BETWEEN_TICKS).await;
        shared.with(|hub| hub.call(None, |host| host.tick()));
    }
}

pub async fn keep_clearing(shared: Shared) {
    sleep(BEFORE_CLEARING).await;
    loop {
        clear(&shared);
        sleep(BETWEEN_CLEARINGS).await;
    }
}

pub fn clear(shared: &Shared) {
    if let Err(error) = shared.with(|hub| hub.with_host(|host| host.clear_old())) {
        tracing::error!("{error:#}");
    }
}

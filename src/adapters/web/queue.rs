//! Where searches wait for a thread. Work waits only for work of its own kind, and quick work only for quick.

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::entities::Size;

/// The computer's moves, without which a game cannot go on.
pub static MOVES: Queue = Queue::with_threads(16);
/// Hints, and the quick look for the move that lost. Its threads are few, to leave the processor to the moves.
pub static ADVICE: Queue = Queue::with_threads(4);
/// Reviews of whole games and retries, which take the longest.
pub static REVIEWS: Queue = Queue::with_threads(2);

/// A board of up to this many cells is solved in milliseconds. A larger one can take all of its time.
const QUICKLY_SOLVED: usize = 16;

/// Two lines, one for small boards and one for large. Each is first come, first served.
pub struct Queue {
    quick: Semaphore,
    slow: Semaphore,
}

impl Queue {
    const fn with_threads(for_each_line: usize) -> Self {
        Self {
            quick: Semaphore::const_new(for_each_line),
            slow: Semaphore::const_new(for_each_line),
        }
    }

    /// Does work on a board of this size when its turn comes. There is no answer if it panics.
    pub async fn run<T: Send + 'static>(
        &'static self,
        size: Size,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        // 3x3 costs too little to be worth a thread.
        if size == Size::default() {
            return Some(work());
        }
        let turn = self.line_for(size).acquire().await.ok()?;
        // The thread keeps the turn, as it works on even if nobody waits for it any more.
        let working = spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        working.await.ok()
    }

    fn line_for(&self, size: Size) -> &Semaphore {
        if size.cells() <= QUICKLY_SOLVED {
            &self.quick
        } else {
            &self.slow
        }
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;
    use std::time::Duration;

    use futures_util::FutureExt;
    use tokio::time::timeout;

    use super::*;

    /// Only a test that is failing ever waits this long.
    const PATIENCE: Duration = Duration::from_secs(30);

    fn square(side: usize) -> Size {
        Size::new(side, side).unwrap()
    }

    /// Starts work that nobody waits for, and that lasts until the result is dropped.
    fn occupy(queue: &'static Queue, size: Size) -> mpsc::Sender<()> {
        let (hold, held) = mpsc::channel();
        assert_eq!(queue.run(size, move || held.recv()).now_or_never(), None);
        hold
    }

    #[tokio::test]
    async fn work_waits_for_a_thread_even_if_its_holder_was_abandoned() {
        static QUEUE: Queue = Queue::with_threads(1);
        let hold = occupy(&QUEUE, square(19));
        assert_eq!(QUEUE.slow.available_permits(), 0);

        let mut next = pin!(QUEUE.run(square(5), || "done"));
        assert_eq!(next.as_mut().now_or_never(), None);
        drop(hold);
        assert_eq!(timeout(PATIENCE, next).await, Ok(Some("done")));
    }

    #[tokio::test]
    async fn quick_work_does_not_wait_for_slow() {
        static QUEUE: Queue = Queue::with_threads(1);
        let _hold = occupy(&QUEUE, square(5));
        let quick = QUEUE.run(square(4), || "done");
        assert_eq!(timeout(PATIENCE, quick).await, Ok(Some("done")));
    }

    #[test]
    fn work_on_3x3_needs_no_thread() {
        static QUEUE: Queue = Queue::with_threads(0);
        let work = QUEUE.run(square(3), || "done");
        assert_eq!(work.now_or_never(), Some(Some("done")));
    }

    #[tokio::test]
    async fn work_that_panics_gives_its_thread_back() {
        static QUEUE: Queue = Queue::with_threads(1);
        assert_eq!(QUEUE.run(square(19), || panic!("a bug")).await, None::<()>);
        assert_eq!(QUEUE.slow.available_permits(), 1);
    }
}

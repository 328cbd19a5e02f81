use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::search::Budget;

/// How long each search may take, and a flag that cuts it short.
#[derive(Clone, Debug)]
pub struct Thinking {
    /// The most time for one search.
    pub time: Duration,
    /// While this is set, searches return at once with what they have.
    pub stop: Arc<AtomicBool>,
}

impl Thinking {
    /// Thinking that nothing has stopped yet.
    pub fn for_at_most(time: Duration) -> Self {
        Self {
            time,
            stop: Arc::default(),
        }
    }

    /// The budget of a search that starts now.
    pub fn budget(&self) -> Budget {
        Budget::of(self.time).or_until(Arc::clone(&self.stop))
    }
}

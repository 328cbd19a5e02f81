//! How long to go on looking for a state that has not come.

use std::thread;
use std::time::{Duration, Instant};

use crate::view::View;

/// Looking takes work, so the pause between looks grows with the wait, within these limits.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(50);
/// A longer gap between two looks means a busy machine, on which the game has had no time either.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Wait {
    patience: Duration,
    began: Instant,
    looked: Instant,
    views: Vec<View>,
    unchanged_for: Duration,
}

impl Wait {
    pub fn up_to(patience: Duration) -> Self {
        Self {
            patience,
            began: Instant::now(),
            looked: Instant::now(),
            views: Vec::new(),
            unchanged_for: Duration::ZERO,
        }
    }

    /// Pauses before the next look, unless the time is up.
    pub fn goes_on(&self) -> bool {
        let waited = self.began.elapsed();
        let has_time = waited < self.patience;
        if has_time {
            thread::sleep((waited / 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
        has_time
    }

    /// Whether the players have seen just this at the last look too, and for this long.
    pub fn stands_still(&mut self, views: Vec<View>, time: Duration) -> bool {
        let is_unchanged = views == self.views;
        if is_unchanged {
            self.unchanged_for += self.looked.elapsed().min(LONGEST_GAP);
        } else {
            (self.views, self.unchanged_for) = (views, Duration::ZERO);
        }
        self.looked = Instant::now();
        is_unchanged && self.unchanged_for >= time
    }
}

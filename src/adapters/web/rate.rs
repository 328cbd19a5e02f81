//! How fast one connection may send.

use std::time::Duration;

use tokio::time::Instant;

/// 200 messages a second.
const COST: Duration = Duration::from_millis(5);
/// A quiet client may send two seconds' worth at once.
const CREDIT: Duration = Duration::from_secs(2);

/// Each message costs a little time, and a client may run only so far into debt.
pub struct Rate {
    paid_until: Instant,
}

impl Rate {
    pub fn starting(now: Instant) -> Self {
        Self { paid_until: now }
    }

    pub fn allows_one_more(&mut self, now: Instant) -> bool {
        self.paid_until = self.paid_until.max(now) + COST;
        self.paid_until <= now + CREDIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed_of_1000(gap: Duration) -> usize {
        let start = Instant::now();
        let mut rate = Rate::starting(start);
        let after_a_rest = start + Duration::from_secs(3600);
        (0..1000)
            .take_while(|&sent| rate.allows_one_more(after_a_rest + gap * sent))
            .count()
    }

    #[test]
    fn a_steady_200_a_second_goes_on_for_ever() {
        assert_eq!(allowed_of_1000(Duration::from_millis(5)), 1000);
    }

    #[test]
    fn a_flood_is_stopped_however_long_the_rest_before_it() {
        assert_eq!(allowed_of_1000(Duration::ZERO), 400);
    }
}

//! The hub behind its lock, and the clock that the core is not allowed to have.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::hub::Hub;
use crate::entities::online::Moment;

/// The date and the steady clock part by more than this only if the machine slept or the date was set.
const DRIFT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Shared(Arc<Mutex<(Hub, Instant)>>);

impl Shared {
    pub fn new(hub: Hub) -> Self {
        Self(Arc::new(Mutex::new((hub, Instant::now()))))
    }

    /// Does one piece of work on the hub. It is not `async`, so the lock is never held across a wait.
    pub fn with<T>(&self, work: impl FnOnce(&mut Hub) -> T) -> T {
        // A table is replaced whole or not at all, so even a panic leaves the hub fit to use.
        let (hub, last_used) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (instant, date) = (
            Instant::now(),
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        );
        let expected = hub.now.0 + (instant - *last_used);
        (hub.now, *last_used) = (Moment(date), instant);
        if date.abs_diff(expected) > DRIFT {
            hub.host.handle_time_jump(hub.now);
        }
        work(hub)
    }
}

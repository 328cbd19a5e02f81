//! The hub behind its lock, and the clock that it is not allowed to have.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::hub::Hub;
use crate::entities::online::Moment;

#[derive(Clone)]
pub struct Shared {
    hub: Arc<Mutex<Hub>>,
    /// The date is read once, so that setting the system's clock cannot end anyone's grace time.
    started: (Instant, Duration),
}

impl Shared {
    pub fn new(hub: Hub) -> Self {
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self {
            hub: Arc::new(Mutex::new(hub)),
            started: (Instant::now(), date),
        }
    }

    /// Does one piece of work on the hub. It is not `async`, so the lock is never held across a wait.
    pub fn with<T>(&self, work: impl FnOnce(&mut Hub, Moment) -> T) -> T {
        let (instant, date) = self.started;
        // A table is replaced whole or not at all, so even a panic leaves the hub fit to use.
        let mut hub = self.hub.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut hub, Moment(date + instant.elapsed()))
    }
}

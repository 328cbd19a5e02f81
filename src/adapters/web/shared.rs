//! The hub behind its lock, and how much of what it has stored is on the disk.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::hub::Hub;
use crate::online::Revision;

#[derive(Clone)]
pub struct Shared {
    hub: Arc<Mutex<Hub>>,
    stored: watch::Sender<Revision>,
    synced: watch::Sender<Revision>,
}

impl Shared {
    /// The hub's store must have nothing left to sync.
    pub fn new(hub: Hub) -> Self {
        let revision = hub.store.revision();
        Self {
            hub: Arc::new(Mutex::new(hub)),
            stored: watch::Sender::new(revision),
            synced: watch::Sender::new(revision),
        }
    }

    /// Does one piece of work on the hub. It has to wait only during a checkpoint.
    ///
    /// What the work sends is delivered at once if there is nothing to sync, and is otherwise held.
    pub async fn with<T>(&self, work: impl FnOnce(&mut Hub) -> T) -> T {
        let mut hub = self.hub.lock().await;
        hub.read_clock();
        let result = work(&mut hub);
        let revision = hub.store.revision();
        if revision == *self.synced.borrow() {
            let held = hub.connections.take_held();
            hub.connections.deliver(held);
        } else if revision > *self.stored.borrow() {
            self.stored.send_replace(revision);
        }
        result
    }

    /// Keeps the hub from everyone else until the guard is dropped, on whichever thread.
    pub async fn lock(&self) -> OwnedMutexGuard<Hub> {
        Arc::clone(&self.hub).lock_owned().await
    }

    /// Waits until all that has been stored so far is on the disk. After a failed sync, that is never.
    pub async fn until_synced(&self) {
        let stored = *self.stored.borrow();
        wait_for(&self.synced, |&synced| synced >= stored).await;
    }

    /// Waits until something is stored that is not on the disk.
    pub async fn until_unsynced(&self) {
        let synced = *self.synced.borrow();
        wait_for(&self.stored, |&stored| stored > synced).await;
    }

    pub fn note_synced(&self, revision: Revision) {
        self.synced.send_replace(revision);
    }
}

async fn wait_for(revision: &watch::Sender<Revision>, is_reached: impl Fn(&Revision) -> bool) {
    // This fails only when there is no sender, and one is borrowed here.
    revision.subscribe().wait_for(is_reached).await.ok();
}

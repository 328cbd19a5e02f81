//! Puts the store's changes on the disk, and then lets the messages go that were held for them.
//! All the changes that are made during one sync share the next.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep_until};

use super::shared::Shared;
use crate::online::Journal;

/// From the start of one sync to the start of the next. Without it, a fast disk would get a sync
/// for each move, which costs more CPU than the move.
const BETWEEN_SYNCS: Duration = Duration::from_millis(10);

/// Waits for the disk on a thread of `disk`, so that the sockets go on. It returns only if a sync
/// fails. There is no second try: the system may have dropped what it could not write.
pub async fn keep_syncing(
    shared: &Shared,
    journal: Arc<dyn Journal + Send + Sync>,
    disk: &Handle,
) -> Result<Infallible> {
    loop {
        shared.until_unsynced().await;
        let (revision, held) = shared
            .with(|hub| (hub.store.revision(), hub.connections.take_held()))
            .await;
        let started = Instant::now();
        let journal = Arc::clone(&journal);
        disk.spawn_blocking(move || journal.sync()).await??;
        shared
            .with(|hub| {
                hub.connections.deliver(held);
                shared.note_synced(revision);
            })
            .await;

        let mut hub = shared.lock().await;
        if hub.store.needs_checkpoint() {
            // SQLite can empty its log only while nothing is added, so the hub stays locked.
            disk.spawn_blocking(move || hub.store.checkpoint())
                .await??;
        } else {
            drop(hub);
        }
        sleep_until(started + BETWEEN_SYNCS).await;
    }
}

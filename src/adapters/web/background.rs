//! What happens without being asked: searches, and telling the host that time has passed.

use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::sleep;

use super::search::Search;
use super::shared::Shared;

const BETWEEN_TICKS: Duration = Duration::from_millis(200);
/// Players get this long to return to a server that was switched off for days.
const BEFORE_CLEARING: Duration = Duration::from_secs(60);
const BETWEEN_CLEARINGS: Duration = Duration::from_secs(10 * 60);

pub async fn search(shared: Shared, mut searches: UnboundedReceiver<Search>) {
    while let Some(search) = searches.recv().await {
        tokio::spawn(answer(shared.clone(), search));
    }
}

async fn answer(shared: Shared, search: Search) {
    let table = search.table;
    if let Some((work, found)) = search.run().await {
        shared
            .with(|hub| {
                hub.call(None, |host, world| {
                    host.handle_found(table, &work, found, world)
                })
            })
            .await;
    }
}

pub async fn keep_time(shared: Shared) {
    loop {
        sleep(BETWEEN_TICKS).await;
        shared
            .with(|hub| hub.call(None, |host, world| host.handle_tick(world)))
            .await;
    }
}

pub async fn keep_clearing(shared: Shared) {
    sleep(BEFORE_CLEARING).await;
    loop {
        clear(&shared).await;
        sleep(BETWEEN_CLEARINGS).await;
    }
}

pub async fn clear(shared: &Shared) {
    shared
        .with(|hub| hub.call(None, |host, world| host.clear_old(world)))
        .await;
}

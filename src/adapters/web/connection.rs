//! One WebSocket: carries messages to the hub and events back, and ends when the client misbehaves or falls silent.

use std::error::Error;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use futures_util::future::OptionFuture;
use tokio::time::{Instant, sleep, timeout};

use super::connections::{ConnectionId, Outbox, Text};
use super::query::Query;
use super::rate::Rate;
use super::shared::Shared;
use super::{message, review};
use crate::entities::{Match, Refusal};
use crate::online::host::Message;

/// After this much silence a client is pinged, and after as much again it is given up.
/// One that takes no bytes for this long is given up too.
const PATIENCE: Duration = Duration::from_secs(10);
/// A client that is still sending gets this long to read why it is closed, before the line is cut.
const TIME_TO_READ: Duration = Duration::from_millis(500);
/// The close code that tells a client not to reconnect, since a newer connection has its key.
const REPLACED: u16 = 4000;

pub async fn serve(mut socket: WebSocket, shared: Shared, query: Query) {
    let (id, mut outbox) = shared
        .with(|hub| {
            let (id, outbox) = hub.connections.open(query);
            hub.call(Some(id.visitor), |host, world| {
                host.handle_arrival(query.client(id.visitor), world)
            });
            (id, outbox)
        })
        .await;
    let farewell = converse(&mut socket, &mut outbox, &shared, id, query).await;
    shared
        .with(|hub| {
            if hub.connections.is_current(id) {
                hub.connections.close(id.visitor);
                hub.call(None, |host, world| host.handle_departure(id.visitor, world));
            }
        })
        .await;
    let is_too_long = farewell
        .as_ref()
        .is_some_and(|it| it.code == close_code::SIZE);
    let last_words = async {
        socket.feed(Frame::Close(farewell)).await.ok();
        socket.flush().await
    };
    timeout(PATIENCE, last_words).await.ok();
    OptionFuture::from(is_too_long.then(|| sleep(TIME_TO_READ))).await;
}

/// Returns when the connection is over, with the reason if the server is the one to end it.
async fn converse(
    socket: &mut WebSocket,
    outbox: &mut Outbox,
    shared: &Shared,
    id: ConnectionId,
    query: Query,
) -> Option<CloseFrame> {
    let mut last_heard = Instant::now();
    let mut rate = Rate::starting(last_heard);
    let mut silence = pin!(sleep(PATIENCE));
    let mut reviewing = None;
    loop {
        tokio::select! {
            // Events go first, so that a client that sends quickly does not overfill its own queue.
            biased;
            text = outbox.recv() => match text {
                Some(text) => timeout(PATIENCE, send_all(socket, text, outbox)).await.ok()?.ok()?,
                None if shared.with(|hub| hub.connections.is_current(id)).await => return closing(close_code::POLICY, "reading too slowly"),
                None => return closing(REPLACED, "another connection has this key"),
            },
            frame = socket.recv() => {
                last_heard = Instant::now();
                let message = match frame? {
                    _ if !rate.allows_one_more(last_heard) => return closing(close_code::POLICY, "sending too fast"),
                    Ok(Frame::Text(text)) if query.is_page && text == review::REQUEST => {
                        reviewing = finished_match(shared, id).await.map(|it| Box::pin(review::review(it)));
                        // The review may have to queue, and the page takes silence for a dead line.
                        shared.with(|hub| hub.answer(id.visitor)).await;
                        shared.until_synced().await;
                        continue;
                    }
                    Ok(Frame::Text(text)) => message::read(text.as_bytes()).unwrap_or_else(Message::Invalid),
                    Ok(Frame::Binary(_)) => Message::Invalid(Refusal::Unreadable),
                    Ok(Frame::Ping(_) | Frame::Pong(_)) => continue,
                    Ok(Frame::Close(_)) => return None,
                    Err(error) => return after_a_bad_frame(&error),
                };
                shared.with(|hub| {
                    if hub.connections.is_current(id) {
                        hub.call(Some(id.visitor), |host, world| host.handle_message(id.visitor, message, world));
                    }
                }).await;
                // Answers must not pile up behind a slow disk, and a review must not show an unsynced move.
                shared.until_synced().await;
            }
            Some(review) = OptionFuture::from(reviewing.as_mut()) => {
                reviewing = None;
                timeout(PATIENCE, socket.send(Frame::text(review?))).await.ok()?.ok()?;
            }
            // The timer is moved only when it fires, which is far cheaper than at every message.
            () = &mut silence => {
                let deadline = match after_silence(last_heard.elapsed()) {
                    Silence::Short => last_heard + PATIENCE,
                    Silence::Long => {
                        timeout(PATIENCE, ping(socket, query)).await.ok()?.ok()?;
                        last_heard + 2 * PATIENCE
                    }
                    Silence::Final => return closing(close_code::POLICY, "no answer to a ping"),
                };
                silence.as_mut().reset(deadline);
            }
        }
    }
}

async fn finished_match(shared: &Shared, id: ConnectionId) -> Option<Match> {
    shared
        .with(|hub| {
            let view = hub.host.view(id.visitor, hub.now)?;
            view.contest.game().is_over().then(|| view.contest.clone())
        })
        .await
}

fn after_a_bad_frame(error: &axum::Error) -> Option<CloseFrame> {
    match error.source()?.downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            closing(close_code::SIZE, "a message was far too long")
        }
        Some(tungstenite::Error::Utf8(_)) => {
            closing(close_code::INVALID, "a message was not UTF-8")
        }
        _ => closing(close_code::PROTOCOL, "a frame was malformed"),
    }
}

#[derive(Debug, PartialEq)]
enum Silence {
    Short,
    Long,
    Final,
}

fn after_silence(length: Duration) -> Silence {
    match length.as_secs() / PATIENCE.as_secs() {
        0 => Silence::Short,
        1 => Silence::Long,
        _ => Silence::Final,
    }
}

/// A page cannot see pings, so it is sent a notice too, by which it can tell that the line is up.
async fn ping(socket: &mut WebSocket, query: Query) -> Result<(), axum::Error> {
    if query.wants_notices {
        socket.feed(Frame::text(r#"{"event":"alive"}"#)).await?;
    }
    socket.send(Frame::Ping(Default::default())).await
}

/// Sends everything that is queued in one write.
async fn send_all(
    socket: &mut WebSocket,
    first: Text,
    outbox: &mut Outbox,
) -> Result<(), axum::Error> {
    socket.feed(Frame::text(first.into_string())).await?;
    while let Ok(text) = outbox.try_recv() {
        socket.feed(Frame::text(text.into_string())).await?;
    }
    socket.flush().await
}

fn closing(code: u16, reason: &'static str) -> Option<CloseFrame> {
    Some(CloseFrame {
        code,
        reason: Utf8Bytes::from_static(reason),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_earns_a_ping_after_10_seconds_and_ends_the_connection_after_20() {
        let silences = [9_999, 10_000, 19_999, 20_000]
            .map(|length| after_silence(Duration::from_millis(length)));
        assert_eq!(
            silences,
            [Silence::Short, Silence::Long, Silence::Long, Silence::Final]
        );
    }
}

//! One WebSocket: carries messages to the hub and events back, and ends when the client misbehaves or falls silent.

use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep, timeout};

use super::hub::{Notices, Outbox};
use super::message::Message;
use super::rate::Rate;
use super::shared::Shared;
use crate::entities::Refusal;
use crate::entities::online::Visitor;

/// After this much silence a client is pinged, and after as much again it is given up.
/// One that takes no bytes for this long is given up too.
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn serve(mut socket: WebSocket, shared: Shared, notices: Notices) {
    let (visitor, mut outbox) = shared.with(|hub, _| hub.connect(notices));
    let farewell = converse(&mut socket, &mut outbox, &shared, visitor, notices).await;
    shared.with(|hub, now| hub.disconnect(visitor, now));
    let last_words = async {
        socket.feed(Frame::Close(farewell)).await.ok();
        socket.flush().await
    };
    timeout(PATIENCE, last_words).await.ok();
}

/// Returns when the connection is over, with the reason if the server is the one to end it.
async fn converse(
    socket: &mut WebSocket,
    outbox: &mut Outbox,
    shared: &Shared,
    visitor: Visitor,
    notices: Notices,
) -> Option<CloseFrame> {
    let mut last_heard = Instant::now();
    let mut rate = Rate::starting(last_heard);
    let mut silence = pin!(sleep(PATIENCE));
    loop {
        tokio::select! {
            // Events go first, so that a client that sends quickly does not overfill its own queue.
            biased;
            line = outbox.recv() => {
                let Some(line) = line else { return refusing("reading too slowly") };
                timeout(PATIENCE, send_all(socket, line, outbox)).await.ok()?.ok()?;
            }
            frame = socket.recv() => {
                last_heard = Instant::now();
                let message = match frame? {
                    _ if !rate.allows_one_more(last_heard) => return refusing("sending too fast"),
                    Ok(Frame::Text(text)) => Message::read(text.as_bytes()),
                    Ok(Frame::Binary(_)) => Err(Refusal::Unreadable),
                    Ok(Frame::Ping(_) | Frame::Pong(_)) => continue,
                    Ok(Frame::Close(_)) => return None,
                    Err(_) => return refusing("a message was malformed or far too long"),
                };
                shared.with(|hub, now| hub.receive(visitor, message, now));
            }
            // The timer is moved only when it fires, which is far cheaper than at every message.
            () = &mut silence => {
                let deadline = match after_silence(last_heard.elapsed()) {
                    Silence::Short => last_heard + PATIENCE,
                    Silence::Long => {
                        timeout(PATIENCE, ping(socket, notices)).await.ok()?.ok()?;
                        last_heard + 2 * PATIENCE
                    }
                    Silence::Final => return refusing("no answer to a ping"),
                };
                silence.as_mut().reset(deadline);
            }
        }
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
async fn ping(socket: &mut WebSocket, notices: Notices) -> Result<(), axum::Error> {
    if notices == Notices::Wanted {
        socket.feed(Frame::text(r#"{"event":"alive"}"#)).await?;
    }
    socket.send(Frame::Ping(Default::default())).await
}

/// Sends everything that is queued in one write.
async fn send_all(
    socket: &mut WebSocket,
    first: Utf8Bytes,
    outbox: &mut Outbox,
) -> Result<(), axum::Error> {
    socket.feed(Frame::Text(first)).await?;
    while let Ok(line) = outbox.try_recv() {
        socket.feed(Frame::Text(line)).await?;
    }
    socket.flush().await
}

fn refusing(reason: &'static str) -> Option<CloseFrame> {
    Some(CloseFrame {
        code: close_code::POLICY,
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

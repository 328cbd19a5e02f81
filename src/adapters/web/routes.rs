//! The addresses: the page's files, built into the binary, and the socket.

use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::OwnedSemaphorePermit;

use super::policy::content_security_policy;
use super::query::Query;
use super::shared::Shared;
use super::{connection, origin};
use crate::adapters::notation::LONGEST_LINE;

/// A message somewhat over the limit is refused politely. One over this closes the socket unread.
const LONGEST_READ: usize = 4 * LONGEST_LINE;
/// Messages are tiny. axum's usual 128 KB for each socket would be most of the server's memory.
const READ_BUFFER: usize = 256;

const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: &[(&str, &str, &str)] = &[
    (
        "/",
        "text/html; charset=utf-8",
        include_str!("page/index.html"),
    ),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    (
        "/style.css",
        "text/css; charset=utf-8",
        include_str!("page/style.css"),
    ),
    ("/back.js", SCRIPT, include_str!("page/back.js")),
    ("/board.js", SCRIPT, include_str!("page/board.js")),
    ("/clicks.js", SCRIPT, include_str!("page/clicks.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/game.js", SCRIPT, include_str!("page/game.js")),
    ("/hearing.js", SCRIPT, include_str!("page/hearing.js")),
    ("/line.js", SCRIPT, include_str!("page/line.js")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/memory.js", SCRIPT, include_str!("page/memory.js")),
    ("/menu.js", SCRIPT, include_str!("page/menu.js")),
    ("/names.js", SCRIPT, include_str!("page/names.js")),
    ("/news.js", SCRIPT, include_str!("page/news.js")),
    ("/notes.js", SCRIPT, include_str!("page/notes.js")),
    ("/picture.js", SCRIPT, include_str!("page/picture.js")),
    ("/pressing.js", SCRIPT, include_str!("page/pressing.js")),
    ("/review.js", SCRIPT, include_str!("page/review.js")),
    ("/screen.js", SCRIPT, include_str!("page/screen.js")),
    ("/speech.js", SCRIPT, include_str!("page/speech.js")),
    ("/state.js", SCRIPT, include_str!("page/state.js")),
    ("/tabs.js", SCRIPT, include_str!("page/tabs.js")),
    ("/update.js", SCRIPT, include_str!("page/update.js")),
    ("/words.js", SCRIPT, include_str!("page/words.js")),
];

const SAFE_HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

/// One of the server's limited places. A connection holds it until it closes.
pub type Place = Arc<OwnedSemaphorePermit>;

pub fn router(shared: Shared) -> Router {
    let mut router = Router::new().route("/ws", get(open_socket));
    for &(path, kind, content) in FILES {
        let answer = move |request: HeaderMap| async move { file(&request, kind, content) };
        router = router.route(path, get(answer));
    }
    router.with_state(shared)
}

fn file(request: &HeaderMap, kind: &'static str, content: &'static str) -> Response {
    let policy = [(
        header::CONTENT_SECURITY_POLICY,
        content_security_policy(request),
    )];
    (
        SAFE_HEADERS,
        policy,
        [(header::CONTENT_TYPE, kind)],
        content,
    )
        .into_response()
}

async fn open_socket(
    State(shared): State<Shared>,
    Extension(place): Extension<Place>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !origin::is_own(&headers) {
        let why =
            "Another site's page may not use this socket. Behind a proxy, pass on the Host header.";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let query = match Query::read(uri.query().unwrap_or_default()) {
        Ok(query) => query,
        Err(why) => return (StatusCode::BAD_REQUEST, why).into_response(),
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(LONGEST_READ)
        .max_frame_size(LONGEST_READ)
        .on_upgrade(move |socket| async move {
            connection::serve(socket, shared, query).await;
            drop(place);
        })
}

//! Starting, accepting connections, and stopping.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, mpsc};

use super::hub::{Hub, Tables};
use super::routes::{self, Place};
use super::shared::Shared;
use super::{chores, host};
use crate::adapters::random::Dice;
use crate::boundaries::GameStore;

const MOST_CONNECTIONS: usize = 20_000;
const MOST_SEARCHES: usize = 16;
const LONGEST_HEADERS: usize = 32 * 1024;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe server is full. Try again soon.\n";

/// All that the server needs from whoever starts it.
pub struct Server {
    /// Where connections arrive.
    pub listener: std::net::TcpListener,
    /// Where games are kept.
    pub store: Box<dyn GameStore + Send>,
    /// The computer's luck. Tokens and codes never come from it.
    pub dice: Dice,
    /// How long a player may be away before the other wins.
    pub grace: Duration,
}

impl Server {
    /// Serves until Ctrl-C or SIGTERM. `ready` is called once either would be heeded.
    ///
    /// One thread runs every socket: a move takes microseconds, and passing it between threads would
    /// cost more than that. Only the computer's searches run beside it.
    pub fn run(self, ready: impl FnOnce() -> Result<()>) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MOST_SEARCHES)
            .on_thread_start(host::give_way)
            .build()?;
        runtime.block_on(self.serve(ready))
    }

    async fn serve(self, ready: impl FnOnce() -> Result<()>) -> Result<()> {
        let (computer, turns) = mpsc::unbounded_channel();
        let shared = Shared::new(Hub::new(Tables::new(self.store, self.dice, computer)));
        self.listener.set_nonblocking(true)?;
        let (listener, stop) = (TcpListener::from_std(self.listener)?, host::stop_signal()?);
        let places = host::make_room_for(MOST_CONNECTIONS);
        ready()?;
        tracing::info!("there is room for {places} connections; Ctrl-C stops the server");
        tokio::spawn(chores::play_for_the_computer(shared.clone(), turns));
        tokio::spawn(chores::forfeit_the_absent(shared.clone(), self.grace));
        tokio::spawn(chores::clear_old_games(shared.clone()));
        tokio::spawn(accept(listener, routes::router(shared), places));
        stop.await;
        tracing::info!("stopping; every game is saved");
        Ok(())
    }
}

async fn accept(listener: TcpListener, router: Router, places: usize) {
    let places = Arc::new(Semaphore::new(places));
    loop {
        match (
            listener.accept().await,
            Arc::clone(&places).try_acquire_owned(),
        ) {
            (Ok((stream, _)), Ok(place)) => drop(tokio::spawn(speak_http(
                stream,
                router.clone(),
                Arc::new(place),
            ))),
            (Ok((stream, _)), Err(_)) => {
                drop(stream.into_std().and_then(|mut stream| stream.write(FULL)))
            }
            (Err(error), _) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// `axum::serve` would wait for ever for a request, so idle connections could use up every place.
async fn speak_http(stream: TcpStream, router: Router, place: Place) {
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&place));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(LONGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service);
    // A client that goes away in mid-request is nothing to report.
    connection.with_upgrades().await.ok();
}

//! Starting, accepting connections, and stopping.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use axum::Router;
use axum::response::IntoResponse;
use futures_util::future::{self, Either};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{Semaphore, mpsc};

use super::hub::Hub;
use super::routes::{self, Place};
use super::shared::Shared;
use super::{background, syncing, system};
use crate::adapters::random::Dice;
use crate::online::host::{Host, Limits};
use crate::online::{Journal, JournaledStore, Moment};

const MOST_CONNECTIONS: usize = 20_000;
const LONGEST_HEADERS: usize = 32 * 1024;
/// A connection that has not become a socket by then is closed, whatever it is doing.
const TIME_FOR_HTTP: Duration = Duration::from_secs(10);
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe server is full. Try again soon.\n";
const NOT_SYNCED: &str = "cannot sync the games to the disk, so the server has stopped and told nobody \
    of the last moves; check the disk, and start it again";

/// All that the server needs from whoever starts it.
pub struct Server {
    /// Where connections arrive.
    pub listener: std::net::TcpListener,
    /// Where games are kept.
    pub store: Box<dyn JournaledStore + Send>,
    /// The store's journal, with nothing left to sync.
    pub journal: Arc<dyn Journal + Send + Sync>,
    /// The computer's luck. Tokens and codes never come from it.
    pub dice: Dice,
    /// The times and the size that the host keeps to.
    pub limits: Limits,
}

impl Server {
    /// Serves until Ctrl-C, SIGTERM or SIGHUP, or until a sync fails. `ready` is called once the
    /// signals would be heeded.
    ///
    /// One thread runs every socket: a move takes microseconds, and passing it between threads would
    /// cost more than that. Only the computer's searches and the waiting for the disk run beside it.
    pub fn run(self, ready: impl FnOnce() -> Result<()>) -> Result<()> {
        // The disk has a pool of its own, because the threads of the searches give way to all others.
        let disk = Builder::new_current_thread()
            .max_blocking_threads(1)
            .build()?;
        let runtime = Builder::new_current_thread()
            .enable_all()
            .on_thread_start(system::give_way)
            .build()?;
        runtime.block_on(self.serve(disk.handle(), ready))
    }

    async fn serve(self, disk: &Handle, ready: impl FnOnce() -> Result<()>) -> Result<()> {
        let (searcher, searches) = mpsc::unbounded_channel();
        let shared = Shared::new(Hub {
            connections: Default::default(),
            host: Host::new(self.limits),
            store: self.store,
            dice: self.dice,
            searcher,
            searches: Default::default(),
            now: Moment(Duration::ZERO),
            last_read: Instant::now(),
        });
        self.listener.set_nonblocking(true)?;
        let (listener, stop) = (
            TcpListener::from_std(self.listener)?,
            system::stop_signal()?,
        );
        let places = system::make_room_for(MOST_CONNECTIONS);
        ready()?;
        tracing::info!("there is room for {places} connections; Ctrl-C stops the server");
        tokio::spawn(background::search(shared.clone(), searches));
        tokio::spawn(background::keep_time(shared.clone()));
        tokio::spawn(background::keep_clearing(shared.clone()));
        tokio::spawn(accept(listener, routes::router(shared.clone()), places));
        tokio::select! {
            Err(error) = syncing::keep_syncing(&shared, self.journal, disk) => Err(error.context(NOT_SYNCED)),
            () = finish_after(stop, &shared) => Ok(()),
        }
    }
}

async fn finish_after(stop: impl Future<Output = ()>, shared: &Shared) {
    stop.await;
    background::clear(shared).await;
    shared.until_synced().await;
    tracing::info!("stopping; every game is saved");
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
        // hyper looks at the size only between reads, so one large read can pass its limit.
        let headers = request.headers().iter();
        let bytes: usize = headers
            .map(|(name, value)| name.as_str().len() + value.len())
            .sum();
        match bytes + request.uri().to_string().len() <= LONGEST_HEADERS {
            true => Either::Left(router.call(request)),
            false => Either::Right(future::ok(
                StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE.into_response(),
            )),
        }
    });
    let connection = http1::Builder::new()
        .max_buf_size(LONGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service);
    // A client that goes away in mid-request is nothing to report.
    tokio::time::timeout(TIME_FOR_HTTP, connection.with_upgrades())
        .await
        .ok();
}

//! The thread that carries text to the server and back, and dials again whenever the line drops.

use std::io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

use super::Address;

/// How often the thread looks up from the socket for something to send.
const PULSE: Duration = Duration::from_millis(10);
const BETWEEN_TICKS: Duration = Duration::from_secs(1);
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// The server says something every 10 seconds, so this much silence means that the line is dead.
const SILENCE: Duration = Duration::from_secs(25);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(10 * 60);
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_secs(1);
const LONGEST_MESSAGE: usize = 16 * 1024;

#[cfg(feature = "https")]
type Socket = WebSocket<tungstenite::stream::MaybeTlsStream<TcpStream>>;
#[cfg(not(feature = "https"))]
type Socket = WebSocket<TcpStream>;

/// What the thread has to tell.
#[derive(Debug)]
pub enum Signal {
    /// The server has sent this.
    Message(String),
    /// The connection is lost, and another is being dialled.
    Dropped,
    /// There is a new connection.
    Redialled(Connection),
    /// A second has passed on a connection.
    Tick,
    /// The thread has given up.
    Failed(anyhow::Error),
}

/// Tells one connection from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Connection(u64);

/// Whether the server is known to have read the last words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goodbye {
    Answered,
    Unanswered,
}

#[derive(Debug)]
enum Order {
    /// Send this on that connection or not at all: on a later one it might be said twice.
    Send(Connection, String),
    /// Send these last words on any connection, and end.
    HangUp(Option<String>),
}

/// The front end's end of the line.
#[derive(Debug)]
pub struct Line {
    orders: Sender<Order>,
    /// The last connection that the front end has heard of. The thread may be a step ahead.
    connection: Connection,
    /// Says, as the thread ends, how it did.
    thread: Receiver<Goodbye>,
}

impl Line {
    /// Connects, or says why it cannot. `tell` is called on another thread.
    pub fn open(
        address: Address,
        key: u128,
        tell: impl Fn(Signal) + Send + 'static,
    ) -> Result<Self> {
        let socket = dial(&address, key).with_context(|| {
            let Address { host, port, .. } = &address;
            format!("cannot reach a game at {host}:{port} (is `tictactoe serve` running there?)")
        })?;
        let (orders, queue) = channel();
        let (running, thread) = channel();
        thread::Builder::new().spawn(move || {
            match keep_up(socket, &address, key, &queue, &tell) {
                Ok(goodbye) => drop(running.send(goodbye)),
                Err(error) => tell(Signal::Failed(error)),
            }
        })?;
        Ok(Self {
            orders,
            connection: Connection::default(),
            thread,
        })
    }

    pub fn switch_to(&mut self, connection: Connection) {
        self.connection = connection;
    }

    /// If the connection has dropped, the text is lost, and a signal will say so.
    pub fn send(&self, text: String) {
        self.orders.send(Order::Send(self.connection, text)).ok();
    }

    /// Waits a moment for the last words to get out.
    pub fn hang_up(&self, last_words: Option<String>) -> Goodbye {
        self.orders.send(Order::HangUp(last_words)).ok();
        let goodbye = self.thread.recv_timeout(TIME_TO_SAY_GOODBYE);
        goodbye.unwrap_or(Goodbye::Unanswered)
    }
}

fn dial(address: &Address, key: u128) -> Result<Socket> {
    let mut stream = Err(std::io::ErrorKind::NotFound.into());
    for place in (address.host.as_str(), address.port).to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&place, TIME_TO_CONNECT));
    }
    let stream = stream?;
    let most = Some(LONGEST_MESSAGE);
    let settings = stream.try_clone()?;
    settings.set_nodelay(true)?;
    settings.set_read_timeout(Some(TIME_TO_CONNECT))?;
    settings.set_write_timeout(Some(TIME_TO_CONNECT))?;
    let config = Some(
        WebSocketConfig::default()
            .max_message_size(most)
            .max_frame_size(most),
    );
    #[cfg(feature = "https")]
    let (socket, _) =
        tungstenite::client_tls_with_config(address.socket(key), stream, config, None)?;
    #[cfg(not(feature = "https"))]
    let (socket, _) = tungstenite::client::client_with_config(address.socket(key), stream, config)?;
    settings.set_read_timeout(Some(PULSE))?;
    Ok(socket)
}

fn redial(address: &Address, key: u128) -> Result<Socket> {
    let dropped = Instant::now();
    loop {
        thread::sleep(BETWEEN_TRIES);
        let dialled = dial(address, key);
        if dialled.is_ok() || dropped.elapsed() >= GIVE_UP_AFTER {
            return dialled.context("the server has been out of reach for ten minutes");
        }
    }
}

fn keep_up(
    mut socket: Socket,
    address: &Address,
    key: u128,
    orders: &Receiver<Order>,
    tell: &dyn Fn(Signal),
) -> Result<Goodbye> {
    let mut connection = Connection::default();
    loop {
        if let Ending::HungUp(goodbye) = carry(socket, connection, orders, tell)? {
            return Ok(goodbye);
        }
        tell(Signal::Dropped);
        socket = redial(address, key)?;
        connection.0 += 1;
        tell(Signal::Redialled(connection));
    }
}

enum Ending {
    Dropped,
    HungUp(Goodbye),
}

/// Carries text both ways for as long as one connection lasts.
fn carry(
    mut socket: Socket,
    connection: Connection,
    orders: &Receiver<Order>,
    tell: &dyn Fn(Signal),
) -> Result<Ending> {
    let mut last_heard = Instant::now();
    let mut last_tick = Instant::now();
    while last_heard.elapsed() < SILENCE {
        for order in orders.try_iter() {
            match order {
                Order::Send(meant_for, _) if meant_for != connection => {}
                Order::Send(_, text) => {
                    if socket.send(Message::text(text)).is_err() {
                        return Ok(Ending::Dropped);
                    }
                }
                Order::HangUp(last_words) => {
                    return Ok(Ending::HungUp(say_goodbye(socket, last_words)));
                }
            }
        }
        if last_tick.elapsed() >= BETWEEN_TICKS {
            last_tick = Instant::now();
            tell(Signal::Tick);
        }
        match socket.read() {
            Ok(Message::Text(text)) => tell(Signal::Message(text.to_string())),
            Ok(Message::Close(_)) => break,
            Ok(_) => {}
            Err(error) if is_only_a_pause(&error) => continue,
            Err(Error::Capacity(_)) => bail!("the server sent far more than an event"),
            Err(_) => break,
        }
        last_heard = Instant::now();
    }
    Ok(Ending::Dropped)
}

fn say_goodbye(mut socket: Socket, last_words: Option<String>) -> Goodbye {
    if let Some(text) = last_words {
        socket.send(Message::text(text)).ok();
    }
    // Waiting for the server's own goodbye makes sure that it has read ours.
    socket.close(None).ok();
    let began = Instant::now();
    while began.elapsed() < TIME_TO_SAY_GOODBYE {
        match socket.read() {
            Ok(Message::Close(_)) => return Goodbye::Answered,
            Err(error) if !is_only_a_pause(&error) => break,
            Ok(_) | Err(_) => {}
        }
    }
    Goodbye::Unanswered
}

/// A read gives up after each pulse, which does not mean that the line has dropped.
fn is_only_a_pause(error: &Error) -> bool {
    matches!(error, Error::Io(error) if matches!(error.kind(), WouldBlock | TimedOut | Interrupted))
}

//! A relay between one client and the server, which can fail in the ways that real lines do.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

pub struct Relay {
    /// Where the client connects, in place of the server's address.
    pub address: String,
    line: Arc<Mutex<Line>>,
}

/// Which way a message goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    ToServer,
    ToClient,
}

/// A cut in place of one WebSocket message.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub way: Way,
    /// How many messages get through that way before it.
    pub after: usize,
    pub does_server_notice: bool,
}

#[derive(Default)]
struct Line {
    /// The way of each message so far, if the client speaks only WebSocket and they are counted.
    messages: Option<Vec<Way>>,
    planned: Option<Cut>,
    is_down: bool,
    is_silent: bool,
    /// Connections that were begun during the silence.
    unanswered: Vec<TcpStream>,
    has_ended: bool,
    loses_the_next_reply: bool,
    /// The client's side of each connection, and the server's.
    open: Vec<[TcpStream; 2]>,
    /// The server's sides of connections that it takes to be alive.
    forgotten: Vec<TcpStream>,
    /// Counts the cuts, so that a connection can tell whether it has been cut.
    cuts: usize,
}

impl Relay {
    pub fn to(server: &str) -> io::Result<Self> {
        let (listener, server) = (TcpListener::bind("127.0.0.1:0")?, server.to_owned());
        let (address, line) = (
            listener.local_addr()?.to_string(),
            Arc::<Mutex<Line>>::default(),
        );
        let shared = Arc::clone(&line);
        thread::spawn(move || {
            for client in listener
                .incoming()
                .flatten()
                .take_while(|_| !lock(&shared).has_ended)
            {
                connect(client, &server, &shared).ok();
            }
        });
        Ok(Self { address, line })
    }

    /// A relay that counts the messages of a WebSocket, and makes this cut when their count says so.
    pub fn counting(server: &str, cut: Option<Cut>) -> io::Result<Self> {
        let relay = Self::to(server)?;
        lock(&relay.line).messages = Some(Vec::new());
        lock(&relay.line).planned = cut;
        Ok(relay)
    }

    /// How many messages have set out this way.
    pub fn count(&self, way: Way) -> usize {
        lock(&self.line).count(way)
    }

    pub fn has_cut(&self) -> bool {
        lock(&self.line).cuts > 0
    }

    /// The server finds out at last about the cuts that it had not noticed.
    pub fn tell_the_server(&self) {
        for server in lock(&self.line).forgotten.drain(..) {
            server.shutdown(Shutdown::Both).ok();
        }
    }

    /// Both ends notice.
    pub fn cut(&self) {
        lock(&self.line).cut(true);
    }

    /// The server does not notice.
    pub fn cut_at_the_client(&self) {
        lock(&self.line).cut(false);
    }

    /// The next thing that the server says on a socket is lost, and the line is cut.
    pub fn lose_the_next_reply(&self) {
        lock(&self.line).loses_the_next_reply = true;
    }

    /// While it is down, nothing connects.
    pub fn set_down(&self, is_down: bool) {
        let mut line = lock(&self.line);
        line.is_down = is_down;
        line.cut(true);
    }

    /// Nothing connects, and the server does not notice.
    pub fn go_down_at_the_client(&self) {
        let mut line = lock(&self.line);
        line.is_down = true;
        line.cut(false);
    }

    /// All that is sent from now on is lost, even a closing, and neither end is told.
    pub fn fall_silent(&self) {
        lock(&self.line).is_silent = true;
    }

    /// The client finds that its connections are dead, and can make new ones. The server is not told.
    pub fn end_the_silence(&self) {
        let mut line = lock(&self.line);
        line.cut(false);
        line.unanswered.clear();
        line.is_silent = false;
    }

    pub fn is_silent(&self) -> bool {
        lock(&self.line).is_silent
    }

    pub fn is_down(&self) -> bool {
        lock(&self.line).is_down
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cut();
        lock(&self.line).has_ended = true;
        // One more arrival wakes the thread that listens.
        TcpStream::connect(&self.address).ok();
    }
}

impl Line {
    fn count(&self, way: Way) -> usize {
        let messages = self.messages.iter().flatten();
        messages.filter(|&&other| other == way).count()
    }

    /// Counts a message, and cuts the line if this is the one to be lost.
    fn lets_pass(&mut self, way: Way) -> bool {
        let before = self.count(way);
        self.messages.get_or_insert_default().push(way);
        let is_due = |cut: &mut Cut| cut.way == way && cut.after == before;
        let Some(cut) = self.planned.take_if(is_due) else {
            return true;
        };
        self.cut(cut.does_server_notice);
        false
    }

    fn cut(&mut self, does_server_notice: bool) {
        self.cuts += 1;
        for [client, server] in std::mem::take(&mut self.open) {
            client.shutdown(Shutdown::Both).ok();
            match does_server_notice {
                true => drop(server.shutdown(Shutdown::Both)),
                false => self.forgotten.push(server),
            }
        }
    }
}

fn lock(line: &Mutex<Line>) -> MutexGuard<'_, Line> {
    line.lock().unwrap_or_else(PoisonError::into_inner)
}

fn connect(client: TcpStream, server: &str, shared: &Arc<Mutex<Line>>) -> io::Result<()> {
    let mut line = lock(shared);
    if line.is_down {
        return Ok(());
    }
    if line.is_silent {
        line.unanswered.push(client);
        return Ok(());
    }
    let server = TcpStream::connect(server)?;
    let is_counting = line.messages.is_some();
    let cuts = line.cuts;
    for (from, to, way) in [
        (&client, &server, Way::ToServer),
        (&server, &client, Way::ToClient),
    ] {
        let from = from.try_clone()?;
        let to = to.try_clone()?;
        let shared = Arc::clone(shared);
        to.set_nodelay(true)?;
        thread::spawn(move || {
            if is_counting {
                carry_messages(from, &to, way, &shared).ok();
            } else {
                carry_bytes(from, &to, way, &shared);
            }
            let line = lock(&shared);
            if line.cuts == cuts && !line.is_silent {
                to.shutdown(Shutdown::Both).ok();
            }
        });
    }
    line.open.push([client, server]);
    Ok(())
}

fn carry_bytes(mut from: TcpStream, mut to: &TcpStream, way: Way, line: &Mutex<Line>) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        if lock(line).is_silent {
            continue;
        }
        let is_news = way == Way::ToClient && !bytes.starts_with(b"HTTP/");
        if is_news && std::mem::take(&mut lock(line).loses_the_next_reply) {
            return lock(line).cut(true);
        }
        if to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
}

fn carry_messages(
    from: TcpStream,
    mut to: &TcpStream,
    way: Way,
    line: &Mutex<Line>,
) -> io::Result<()> {
    /// The first byte of a frame that is a whole text message.
    const TEXT: u8 = 0x81;
    let mut from = BufReader::new(from);
    let mut handshake = String::new();
    while !handshake.ends_with("\r\n\r\n") && from.read_line(&mut handshake)? > 0 {}
    to.write_all(handshake.as_bytes())?;
    loop {
        let frame = read_frame(&mut from)?;
        if frame[0] == TEXT && !lock(line).lets_pass(way) {
            return Ok(());
        }
        to.write_all(&frame)?;
    }
}

/// One WebSocket frame, head and all, of less than 64 KiB.
fn read_frame(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut frame = vec![0; 2];
    from.read_exact(&mut frame)?;
    let mask_length = if frame[1] & 0x80 == 0 { 0 } else { 4 };
    let mut length = usize::from(frame[1] & 0x7f);
    if length == 126 {
        let mut longer = [0; 2];
        from.read_exact(&mut longer)?;
        frame.extend(longer);
        length = u16::from_be_bytes(longer).into();
    }
    let mut rest = vec![0; mask_length + length];
    from.read_exact(&mut rest)?;
    frame.extend(rest);
    Ok(frame)
}

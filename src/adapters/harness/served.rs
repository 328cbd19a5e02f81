//! The real server on a free port and a folder of its own, and a client for its socket.

use std::io::{BufRead, BufReader, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value;
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use super::game;
use super::stream::Uninterrupted;

/// Only a test that is failing ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Served {
    pub process: Child,
    /// Such as `127.0.0.1:40123`.
    pub address: String,
    pub data: TempDir,
    flags: Vec<String>,
}

impl Served {
    pub fn start(flags: &[&str]) -> Result<Self> {
        Self::through(Command::new(game::binary()), flags)
    }

    /// Starts the server by adding `serve` and its flags to this command.
    pub fn through(command: Command, flags: &[&str]) -> Result<Self> {
        let (data, flags) = (
            tempfile::tempdir()?,
            Vec::from_iter(flags.iter().map(ToString::to_string)),
        );
        let (process, address) = spawn(command, "127.0.0.1:0", &data, &flags)?;
        Ok(Self {
            process,
            address,
            data,
            flags,
        })
    }

    /// As `kill -9` does, and then starts again at the same address.
    pub fn kill_and_restart(&mut self) -> Result<()> {
        self.kill()?;
        self.restart_through(Command::new(game::binary()))
    }

    pub fn kill(&mut self) -> Result<()> {
        self.process.kill()?;
        self.process.wait()?;
        Ok(())
    }

    /// Starts a server that has ended again, with the same address, folder and flags.
    pub fn restart_through(&mut self, command: Command) -> Result<()> {
        (self.process, _) = spawn(command, &self.address, &self.data, &self.flags)?;
        Ok(())
    }

    pub fn connect(&self) -> Result<Client> {
        self.connect_to("/ws")
    }

    pub fn connect_to(&self, path: &str) -> Result<Client> {
        let stream = TcpStream::connect(&self.address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let url = format!("ws://{}{path}", self.address);
        let (socket, _) = tungstenite::client(url, Uninterrupted(stream))?;
        Ok(Client(socket))
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn spawn(
    mut command: Command,
    bind: &str,
    data: &TempDir,
    flags: &[String],
) -> Result<(Child, String)> {
    command
        .args(["serve", "--bind", bind, "--data"])
        .arg(data.path())
        .args(flags);
    let mut process = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut first_line = String::new();
    BufReader::new(process.stdout.as_mut().context("no stdout")?).read_line(&mut first_line)?;
    let (_, address) = first_line
        .trim_end()
        .split_once("http://")
        .context("the server did not start")?;
    Ok((process, address.to_owned()))
}

pub struct Client(pub WebSocket<Uninterrupted<TcpStream>>);

impl Drop for Client {
    /// Closing is not enough: a child that another test is starting may hold the socket for a while.
    fn drop(&mut self) {
        self.stream().shutdown(Shutdown::Both).ok();
    }
}

impl Client {
    pub fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string()))?)
    }

    /// Waits for the next event.
    pub fn hear(&mut self) -> Result<Value> {
        Ok(serde_json::from_str(
            &self.read_line()?.context("the server said nothing")?,
        )?)
    }

    /// Waits for an event of this kind, passing over any others.
    pub fn hear_until(&mut self, kind: &str) -> Result<Value> {
        loop {
            let event = self.hear()?;
            if event["event"] == kind {
                return Ok(event);
            }
        }
    }

    /// Waits for the server to close the socket, and returns the code that it gave.
    pub fn close_code(&mut self) -> Result<u16> {
        loop {
            if let Message::Close(frame) = self.0.read()? {
                return Ok(frame.context("the server gave no code")?.code.into());
            }
        }
    }

    /// The lines that have already arrived.
    pub fn arrived(&mut self) -> Result<Vec<String>> {
        self.stream().set_nonblocking(true)?;
        let lines = std::iter::from_fn(|| self.read_line().transpose()).collect();
        self.stream().set_nonblocking(false)?;
        lines
    }

    fn stream(&self) -> &TcpStream {
        &self.0.get_ref().0
    }

    fn read_line(&mut self) -> Result<Option<String>> {
        loop {
            match self.0.read() {
                Ok(Message::Text(line)) => return Ok(Some(line.to_string())),
                Ok(Message::Close(frame)) => bail!("closed: {frame:?}"),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    return Ok(None);
                }
                Err(error) => bail!("closed: {error}"),
            }
        }
    }
}

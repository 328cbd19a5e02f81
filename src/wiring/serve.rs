//! The flags of `serve`, and the adapters that it needs.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use tictactoe::adapters::storage::SqliteStore;
use tictactoe::adapters::web::Server;
use tictactoe::online::host::Limits;

use super::flags::seconds;
use super::log::Log;
use super::machine::dice;

const USUAL_PORT: u16 = 8080;

#[derive(Debug, Args)]
pub struct ServeFlags {
    /// Where to listen; 0.0.0.0:8080 lets in the whole network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    bind: SocketAddr,
    /// The folder for games [default: tictactoe, in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// How long a player may be away before the other wins
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    grace: Duration,
    /// How long a player may think before the other can claim the win
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    move_time: Duration,
    /// The most games to keep; finished and abandoned ones make room
    #[arg(long, value_name = "N", default_value = "200000", value_parser = game_count)]
    max_games: usize,
    /// Make the computer's luck repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(flags: ServeFlags) -> Result<()> {
    let _log = Log::start();
    let listener = listen(flags.bind)?;
    let folder = flags
        .data
        .or_else(|| Some(dirs::data_local_dir()?.join("tictactoe")));
    let folder = folder.context("there is no data folder for this user; give one with --data")?;
    let store = Box::new(SqliteStore::open(&folder)?);
    let journal = Arc::new(store.journal()?);
    let mut page = listener.local_addr()?;
    let is_public = page.ip().is_unspecified();
    if is_public {
        page.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Server {
        listener,
        store,
        journal,
        dice: dice(flags.seed)?,
        limits: Limits {
            grace: flags.grace,
            move_time: flags.move_time,
            games: flags.max_games,
        },
    }
    .run(|| {
        writeln!(io::stdout(), "Play at http://{page}")?;
        tracing::info!("games are kept in {}", folder.display());
        if is_public {
            tracing::info!(
                "others join at this machine's address, port {}",
                page.port()
            );
        }
        Ok(())
    })
}

fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{address} is already in use; stop what is using it, or give another port with --bind"
        ),
        _ => anyhow!("cannot listen on {address}: {error}; give another address with --bind"),
    })
}

fn game_count(text: &str) -> Result<usize, &'static str> {
    let count = text.trim().parse().ok().filter(|&count| count > 0);
    count.ok_or("give a whole number from 1, such as 200000")
}

/// An address and a port, or either alone.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let port_alone = text
        .parse()
        .ok()
        .map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
    let ip_alone = || text.parse().ok().map(|ip: IpAddr| (ip, USUAL_PORT).into());
    let both = || text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6);
    port_alone
        .or_else(ip_alone)
        .or_else(both)
        .ok_or("give an address and a port, such as 127.0.0.1:8080")
}

//! Keeps many games going on the real server, and reports what they cost it: `cargo bench --bench load`.
//! It reads the server's CPU time and memory from `/proc`, so it needs Linux.

use std::fs;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tictactoe::adapters::harness::disk::Disk;
use tictactoe::adapters::harness::served::Served;
use tictactoe::adapters::random::Dice;
use tictactoe::boundaries::Chance;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::protocol::{Message, WebSocketConfig};

const DRAWN: [usize; 9] = [1, 2, 3, 5, 4, 6, 8, 7, 9];
const WARM_UP: Duration = Duration::from_secs(3);
const MEASURED: Duration = Duration::from_secs(10);
/// As on a spinning disk.
const SLOW_SYNC: Duration = Duration::from_millis(8);

#[derive(Default)]
struct Tally {
    answers: Vec<Duration>,
    games: usize,
    faults: usize,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Tally>>);

impl Shared {
    fn get(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let most = getrlimit(Nofile).maximum;
        setrlimit(
            Nofile,
            Rlimit {
                current: most,
                maximum: most,
            },
        )?;
    }
    steady(Served::start(&[])?, 1_000, 3_000).await?;
    steady(Served::start(&[])?, 5_000, 5_000).await?;
    let disk = Disk::new()?;
    print!("with {SLOW_SYNC:?} added to each sync, ");
    let slow_server = Served::through(disk.game_slowed_by(SLOW_SYNC), &[])?;
    steady(slow_server, 1_000, 3_000).await?;
    long_run().await
}

async fn steady(server: Served, games: usize, moves_a_second: usize) -> Result<()> {
    let (tally, _players) = start(&server, games, moves_a_second).await?;
    sleep(WARM_UP).await;
    tally.get().answers.clear();
    let before = cpu_time(&server)?;
    sleep(MEASURED).await;
    let Tally {
        mut answers,
        faults,
        ..
    } = std::mem::take(&mut *tally.get());
    ensure!(!answers.is_empty(), "no move was answered");
    answers.sort();
    let moves = answers.len();
    println!(
        "{games} games, {} moves a second: {:.0?} of CPU a move, {:.1} MB, 99% answered in {:.1?}, {faults} faults",
        moves as u64 / MEASURED.as_secs(),
        (cpu_time(&server)? - before) / moves as u32,
        megabytes(&server)?,
        answers[moves * 99 / 100],
    );
    Ok(())
}

async fn long_run() -> Result<()> {
    let server = Served::start(&[])?;
    let (tally, _players) = start(&server, 500, 25_000).await?;
    for games in [10_000, 100_000] {
        let reached = async {
            while tally.get().games < games {
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(Duration::from_secs(600), reached)
            .await
            .context("the games stalled")?;
        println!(
            "after {games} finished games: {:.1} MB, {} faults",
            megabytes(&server)?,
            tally.get().faults
        );
    }
    Ok(())
}

/// Connects every player, and then lets them all search. They stop when the set is dropped.
async fn start(
    server: &Served,
    games: usize,
    moves_a_second: usize,
) -> Result<(Shared, JoinSet<()>)> {
    let (tally, mut sockets) = (Shared::default(), Vec::new());
    for _ in 0..2 * games {
        let stream = TcpStream::connect(&server.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        sockets.push(
            client_async_with_config(format!("ws://{}/ws", server.address), stream, Some(config))
                .await?
                .0,
        );
    }
    let longest_pause = 2_000_000 * games / moves_a_second;
    let players = (0..).zip(sockets).map(|(seed, socket)| {
        let tally = tally.clone();
        async move {
            if play(socket, Dice::seeded(seed), longest_pause, &tally)
                .await
                .is_err()
            {
                tally.get().faults += 1;
            }
        }
    });
    let players = players.collect();
    Ok((tally, players))
}

/// Plays one drawn game after another, pausing up to so many microseconds before each move.
async fn play(
    mut socket: WebSocketStream<TcpStream>,
    mut dice: Dice,
    longest_pause: usize,
    tally: &Shared,
) -> Result<()> {
    let search = Message::text(json!({"action": "search", "name": "Load"}).to_string());
    socket.send(search.clone()).await?;
    let (mut is_x, mut made, mut sent_at) = (false, 0, None::<Instant>);
    loop {
        let Message::Text(line) = socket.next().await.context("closed")?? else {
            continue;
        };
        let event: Value = serde_json::from_str(&line)?;
        match event["event"].as_str() {
            Some("seated") => is_x = event["mark"] == "X",
            Some("started") => made = 0,
            Some("moved") => {
                tally
                    .get()
                    .answers
                    .extend(sent_at.take().map(|sent| sent.elapsed()));
                made += 1;
            }
            Some("ended") if event["status"] == "draw" => {
                tally.get().games += usize::from(is_x);
                socket.send(search.clone()).await?;
            }
            Some("waiting" | "score") => {}
            _ => bail!("unexpected: {line}"),
        }
        let is_my_turn = event.get("board").is_some() && is_x == (made % 2 == 0);
        if let (true, Some(position)) = (is_my_turn, DRAWN.get(made)) {
            sleep(Duration::from_micros(dice.pick(longest_pause) as u64)).await;
            sent_at = Some(Instant::now());
            socket
                .send(Message::text(
                    json!({"action": "move", "position": position}).to_string(),
                ))
                .await?;
        }
    }
}

fn cpu_time(server: &Served) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.process.id()))?;
    // The 14th and 15th fields are user and system time, in hundredths of a second.
    let ticks = stat
        .split(' ')
        .skip(13)
        .take(2)
        .map(str::parse::<u64>)
        .sum::<Result<u64, _>>()?;
    Ok(Duration::from_millis(10 * ticks))
}

fn megabytes(server: &Served) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let resident = status
        .split_whitespace()
        .skip_while(|&word| word != "VmRSS:")
        .nth(1);
    Ok(resident.context("no VmRSS")?.parse::<f64>()? / 1024.0)
}

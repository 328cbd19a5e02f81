//! Times the search through its public interface: `cargo bench --bench search`.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tictactoe::adapters::computer::search::{Budget, Search};
use tictactoe::entities::{Board, Game, Rules, Size};

/// Empty boards to solve, as width, height and line length.
const BOARDS: [(usize, usize, usize); 9] = [
    (4, 4, 4),
    (5, 5, 4),
    (6, 5, 4),
    (7, 4, 4),
    (7, 7, 4),
    (6, 6, 5),
    (7, 6, 5),
    (7, 7, 5),
    (9, 9, 3),
];
const RUNS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(10);
const THINK: Duration = Duration::from_millis(20);

fn main() -> Result<()> {
    for (width, height, length) in BOARDS {
        let game = empty(width, height, length)?;
        let solve = || Search::default().solve(&game, &Budget::of(PATIENCE));
        let (value, _) = solve().context("a board was not solved in time")?;
        let name = format!("solve {width}x{height}, {length} in a row: {value:?}");
        report(&name, median_time(solve));
    }

    let start = empty(3, 3, 3)?;
    let rate = || Search::default().rate_moves(&start, &Budget::of(PATIENCE));
    report("rate the empty 3x3", median_time(rate));

    let games = every_position(start)?;
    let rate_all = || {
        let (mut search, budget) = (Search::default(), Budget::of(PATIENCE));
        Vec::from_iter(games.iter().map(|game| search.rate_moves(game, &budget)))
    };
    report(
        &format!("rate all {} positions of 3x3", games.len()),
        median_time(rate_all),
    );

    let name = format!("slowest move of a 19x19 game, given {THINK:?}");
    report(&name, slowest_move(empty(19, 19, 5)?)?);
    Ok(())
}

fn empty(width: usize, height: usize, length: usize) -> Result<Game> {
    let size = Size::new(width, height).context("no such size")?;
    let rules = Rules::new(size).with_line_length(length);
    Ok(Game::new(rules.context("no such line length")?))
}

/// One game for each board that can follow from this one.
fn every_position(start: Game) -> Result<Vec<Game>> {
    let mut seen = HashSet::<Board>::new();
    let (mut waiting, mut games) = (vec![start], Vec::new());
    while let Some(game) = waiting.pop() {
        if let Some(mark) = game.to_move() {
            for position in game.board().free_positions() {
                let mut next = game.clone();
                next.play(mark, position)?;
                if seen.insert(next.board().clone()) {
                    waiting.push(next);
                }
            }
        }
        games.push(game);
    }
    Ok(games)
}

/// Lets the search play both sides to the end.
fn slowest_move(mut game: Game) -> Result<Duration> {
    let (mut search, mut slowest) = (Search::default(), Duration::ZERO);
    while let Some(mark) = game.to_move() {
        let started = Instant::now();
        let choice = search.best_moves(&game, &Budget::of(THINK));
        slowest = slowest.max(started.elapsed());
        game.play(mark, *choice.positions.first().context("no move")?)?;
    }
    Ok(slowest)
}

fn median_time<T>(work: impl Fn() -> T) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let started = Instant::now();
        black_box(work());
        started.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}

fn report(name: &str, time: Duration) {
    println!("{name:<46}{:>10.3} ms", time.as_secs_f64() * 1000.0);
}

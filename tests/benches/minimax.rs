//! The solver beside the `minimax` crate: `cargo bench --features peer --bench minimax`.
//!
//! The crate gets what a careful user would give it: bit boards, the centre first, and a large table.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::adapters::computer::search::{Budget, Search};
use tictactoe::adapters::random::Dice;
use tictactoe::analysis::Value;
use tictactoe::boundaries::Chance;
use tictactoe::entities::{Game, Position, Rules, Size};

const BOARDS: usize = 12;
const MARKS: usize = 5;
const SIDE: usize = 5;
const LINE: usize = 4;
const TABLE_BYTES: usize = 256 << 20;

fn main() -> Result<()> {
    let size = Size::new(SIDE, SIDE).context("no such size")?;
    let rules = Rules::new(size)
        .with_line_length(LINE)
        .context("no such line")?;
    let (shape, mut dice) = (&*Box::leak(Box::new(Shape::of(size))), Dice::seeded(1));
    let mut totals = [Duration::ZERO; 2];
    for _ in 0..BOARDS {
        let game = random_game(rules, &mut dice)?;
        let started = Instant::now();
        let solved = Search::default().solve(&game, &Budget::of(Duration::MAX));
        totals[0] += started.elapsed();
        let (value, time) = ask_the_crate(&game, shape);
        totals[1] += time;
        ensure!(
            solved.map(|it| it.0) == Some(value),
            "they disagree on {:?}",
            game.moves()
        );
    }
    let [ours, theirs] = totals.map(|total| total.as_secs_f64());
    println!(
        "{BOARDS} boards of {SIDE}x{SIDE} with {MARKS} random marks, {LINE} in a row: the same values"
    );
    println!(
        "tictactoe {ours:.3} s, minimax {theirs:.3} s: {:.0} times as long",
        theirs / ours
    );
    Ok(())
}

fn random_game(rules: Rules, dice: &mut Dice) -> Result<Game> {
    let mut game = Game::new(rules);
    for _ in 0..MARKS {
        let free = Vec::from_iter(game.board().free_positions());
        game.play(
            game.to_move().context("the game is over")?,
            free[dice.pick(free.len())],
        )?;
    }
    Ok(game)
}

/// The value for the side to move, and the time without that of making the table.
fn ask_the_crate(game: &Game, shape: &'static Shape) -> (Value, Duration) {
    let empty = State {
        mover: 0,
        other: 0,
        last: 0,
        shape,
    };
    let state = game
        .moves()
        .iter()
        .fold(empty, |state, cell| state.after(cell.number() as u8 - 1));
    let options = IterativeOptions::new()
        .with_table_byte_size(TABLE_BYTES)
        .with_double_step_increment();
    let mut search = IterativeSearch::new(Peer, options);
    search.set_max_depth((SIDE * SIDE - MARKS) as u8);
    let started = Instant::now();
    search.choose_move(&state);
    let value = match search.root_value() {
        ..0 => Value::Loss,
        0 => Value::Draw,
        _ => Value::Win,
    };
    (value, started.elapsed())
}

struct Shape {
    /// For each cell, the lines through it.
    lines: Vec<Vec<u32>>,
    from_the_centre: Vec<u8>,
}

impl Shape {
    fn of(size: Size) -> Self {
        let line = |start: Position, (down, right)| {
            let cells = (0..LINE as isize).map(|steps| start.step(down * steps, right * steps));
            cells
                .map(|cell| Some(1 << (cell?.number() - 1)))
                .sum::<Option<u32>>()
        };
        let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
        let all = Vec::from_iter(
            Position::all(size)
                .flat_map(|start| ways.map(|way| line(start, way)))
                .flatten(),
        );
        let through =
            |cell| Vec::from_iter(all.iter().copied().filter(|line| line >> cell & 1 == 1));
        let lines = Vec::from_iter((0..size.cells()).map(through));
        let mut from_the_centre = Vec::from_iter(0..size.cells() as u8);
        from_the_centre.sort_by_key(|&cell| std::cmp::Reverse(lines[usize::from(cell)].len()));
        Self {
            lines,
            from_the_centre,
        }
    }
}

#[derive(Clone, Copy)]
struct State {
    mover: u32,
    other: u32,
    last: u8,
    shape: &'static Shape,
}

impl State {
    fn after(self, last: u8) -> Self {
        let (mover, other) = (self.other, self.mover | 1 << last);
        Self {
            mover,
            other,
            last,
            ..self
        }
    }
}

struct Peer;

impl minimax::Game for Peer {
    type S = State;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        let is_free = |&&cell: &&u8| (state.mover | state.other) >> cell & 1 == 0;
        moves.extend(state.shape.from_the_centre.iter().filter(is_free));
        Self::get_winner(state)
    }

    fn apply(state: &mut State, cell: u8) -> Option<State> {
        Some(state.after(cell))
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let lines = &state.shape.lines[usize::from(state.last)];
        let is_full = (state.mover | state.other).count_ones() as usize == SIDE * SIDE;
        match lines.iter().any(|line| line & !state.other == 0) {
            true => Some(Winner::PlayerJustMoved),
            false => is_full.then_some(Winner::Draw),
        }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mixed = (u64::from(state.mover) << 32 | u64::from(state.other))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }
}

impl Evaluator for Peer {
    type G = Self;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

//! What the players see.

use anyhow::{Context, Result, ensure};
use cucumber::gherkin::Step;
use cucumber::then;

use super::parameters::{Cells, Reason, Side};
use crate::drivers::reading::HINTS;
use crate::view::{Outcome, View, is_computer};
use crate::world::World;

pub fn expect(world: &mut World, wanted: &str, holds: impl Fn(&View) -> bool) -> Result<()> {
    world.all_see(wanted, holds).map(drop)
}

#[then(expr = "the board is:")]
fn board(world: &mut World, step: &Step) -> Result<()> {
    let table = step
        .table
        .as_ref()
        .context("draw the board as a table under this step")?;
    let row = |cells: &Vec<String>| {
        String::from_iter(cells.iter().map(|cell| cell.chars().next().unwrap_or('.')))
    };
    let rows = Vec::from_iter(table.rows.iter().map(row)).join("/");
    expect(world, &format!("the board {rows}"), |view| {
        view.board == rows
    })
}

#[then(expr = "{word} holds {mark}")]
fn holds(world: &mut World, player: String, mark: Side) -> Result<()> {
    world.knows(&player)?;
    expect(world, &format!("{player} to hold {:?}", mark.0), |view| {
        view.players[mark.0] == player
    })
}

#[then(expr = "it is {word}'s turn")]
fn turn(world: &mut World, player: String) -> Result<()> {
    world.knows(&player)?;
    expect(world, &format!("{player}'s turn"), |view| {
        view.is_turn_of(&player)
    })
}

#[then(expr = "{word} wins")]
fn wins(world: &mut World, player: String) -> Result<()> {
    world.knows(&player)?;
    expect(world, &format!("a win for {player}"), |view| {
        view.winner() == Some(&player)
    })
}

#[then(expr = "the computer wins")]
fn computer_wins(world: &mut World) -> Result<()> {
    expect(world, "a win for the computer", |view| {
        view.winner().is_some_and(is_computer)
    })
}

#[then(expr = "the board has {int} mark(s)")]
fn mark_count(world: &mut World, count: usize) -> Result<()> {
    expect(world, &format!("{count} marks"), |view| {
        view.board.matches(['X', 'O']).count() == count
    })
}

#[then(expr = "the hint is {int}, because it {}")]
fn hinted(world: &mut World, cell: usize, reason: String) -> Result<()> {
    let known = HINTS.iter().find(|(words, _)| *words == reason);
    let (_, why) =
        known.with_context(|| format!("the reasons are {:?}", HINTS.map(|(words, _)| words)))?;
    expect(world, &format!("the hint {cell}, {why:?}"), |view| {
        view.hint == Some((cell, *why))
    })
}

#[then(expr = "the game is a draw")]
fn draw(world: &mut World) -> Result<()> {
    expect(world, "a draw", |view| view.outcome == Some(Outcome::Draw))
}

#[then(expr = "the winning line is {cells}")]
fn winning_line(world: &mut World, cells: Cells) -> Result<()> {
    let mut cells = cells.0;
    cells.sort();
    expect(world, &format!("the line {cells:?}"), |view| {
        view.winning_line == cells
    })
}

#[then(expr = "{word} has won {int} game(s)")]
fn wins_so_far(world: &mut World, player: String, wins: u32) -> Result<()> {
    world.knows(&player)?;
    let wins_in = |view: &View| Some(view.score?.wins[view.mark_of(&player)?]);
    expect(world, &format!("{wins} on {player}'s score"), |view| {
        wins_in(view) == Some(wins)
    })
}

#[then(expr = "the score shows {int} draw(s)")]
fn draws_so_far(world: &mut World, draws: u32) -> Result<()> {
    expect(world, &format!("{draws} drawn"), |view| {
        view.score.is_some_and(|score| score.draws == draws)
    })
}

#[then(expr = "{word} is told that {reason}")]
fn refused(world: &mut World, player: String, reason: Reason) -> Result<()> {
    world
        .sees(&player, &format!("the refusal {}", reason.0), |view| {
            view.refusal == Some(reason.0)
        })
        .map(drop)
}

#[then(expr = "the game asks for a {word}")]
fn asks(world: &mut World, topic: String) -> Result<()> {
    expect(world, &format!("to be asked for a {topic}"), |view| {
        view.question.as_ref() == Some(&topic)
    })
}

#[then(expr = "the game offers another")]
fn offers_another(world: &mut World) -> Result<()> {
    expect(world, "\"Play again?\"", |view| {
        view.question.as_deref() == Some("again")
    })
}

#[then(expr = "the program has ended")]
fn ended(world: &mut World) -> Result<()> {
    expect(world, "no more questions", |view| view.question.is_none())
}

#[then(expr = "the screen shows {string}")]
fn shows(world: &mut World, words: String) -> Result<()> {
    ensure!(
        world.has_tag("words") || world.has_tag("page"),
        "each way of playing has its own words; put @words or @page on the line above `Scenario:`"
    );
    expect(world, &format!("the words {words:?}"), |view| {
        view.transcript.contains(&words)
    })
}

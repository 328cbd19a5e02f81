//! What the players do. A step returns once they have seen what came of it.

use anyhow::{Context, Result, ensure};
use cucumber::when;
use tictactoe::entities::Position;

use super::parameters::{Cell, Cells, Name, unescape};
use crate::driver::Action;
use crate::view::View;
use crate::world::World;

const LONGEST_LINE_TO_TRY: usize = 1_000_000;

#[when(expr = "{name} plays {cell}")]
fn plays_a_cell(world: &mut World, player: Name, cell: Cell) -> Result<()> {
    let position = cell.on(world.table().rules.size())?;
    plays(world, &player.0, position)
}

#[when(expr = "they play {cells}")]
fn take_turns(world: &mut World, cells: Cells) -> Result<()> {
    let mut positions = cells.on(world.table().rules.size())?.into_iter();
    positions.try_for_each(|position| next_player_plays(world, position))
}

#[when(expr = "{name} plays whichever is free of {cells}")]
fn plays_either(world: &mut World, player: Name, cells: Cells) -> Result<()> {
    let view = await_a_turn(world)?;
    let mut positions = cells.on(world.table().rules.size())?.into_iter();
    let free = positions.find(|position| view.is_free(position.number()));
    plays(world, &player.0, free.context("None of them is free.")?)
}

#[when(expr = "{name} plays on to the end")]
fn plays_on(world: &mut World, player: Name) -> Result<()> {
    loop {
        let view = world.sees(&player.0, "their turn, or a result", |view| {
            view.is_turn_of(&player.0) || view.outcome.is_some()
        })?;
        match Position::all(world.table().rules.size()).find(|it| view.is_free(it.number())) {
            Some(position) if view.outcome.is_none() => plays(world, &player.0, position)?,
            _ => return Ok(()),
        }
    }
}

#[when(expr = "{name} asks for a hint")]
fn hint(world: &mut World, player: Name) -> Result<()> {
    let player = at_the_keys(world, &player)?;
    request(world, &player, Action::Hint, |_, now| now.hint.is_some())
}

#[when(expr = "{name} asks to undo")]
fn undo(world: &mut World, player: Name) -> Result<()> {
    let player = world.person(&player.0)?;
    request(world, &player, Action::Undo, |before, now| {
        now.board != before.board
    })
}

#[when(expr = "{name} tries again")]
fn tries_again(world: &mut World, player: Name) -> Result<()> {
    let player = world.person(&player.0)?;
    request(world, &player, Action::Retry, |before, now| {
        now.board != before.board
    })
}

#[when(expr = "{name} restarts the game")]
fn restarts(world: &mut World, player: Name) -> Result<()> {
    let player = world.person(&player.0)?;
    // The computer may already have opened the new game.
    request(world, &player, Action::Restart, |before, now| {
        now.marks() < before.marks().max(2)
    })
}

#[when(expr = "{name} resigns")]
fn resigns(world: &mut World, player: Name) -> Result<()> {
    let player = at_the_keys(world, &player)?;
    request(world, &player, Action::Resign, |before, now| {
        now.outcome != before.outcome || now.score != before.score
    })
}

#[when(expr = "they play again")]
fn play_again(world: &mut World) -> Result<()> {
    world.all_see("a finished game", |view| view.outcome.is_some())?;
    world.act(Action::PlayAgain)?;
    world.all_come_to_see("a new game", |view| view.outcome.is_none())
}

#[when(expr = "someone types {string}")]
fn types(world: &mut World, line: String) -> Result<()> {
    world.needs(&["typed"])?;
    world.act(Action::Type(unescape(&line)?))
}

#[when(expr = "someone types a line of {int} characters")]
fn types_at_length(world: &mut World, length: usize) -> Result<()> {
    ensure!(
        length <= LONGEST_LINE_TO_TRY,
        "Try at most {LONGEST_LINE_TO_TRY} characters."
    );
    types(world, "a".repeat(length))
}

pub fn next_player_plays(world: &mut World, position: Position) -> Result<()> {
    let view = await_a_turn(world)?;
    plays(world, view.to_move().unwrap_or_default(), position)
}

fn plays(world: &mut World, player: &str, position: Position) -> Result<()> {
    let (turn, number) = (format!("{player}'s turn"), position.number());
    let before = world.sees(player, &turn, |view| view.is_turn_of(player))?;
    world.act(Action::Play(player.to_owned(), position))?;
    if !before.is_free(number) {
        return world.comes_to_see(player, "a refusal", |view| view.refusal.is_some());
    }
    // With a set number of games the board may be the next game's by now, but then the score has changed.
    world.all_come_to_see(&format!("a mark on cell {number}"), |view| {
        !view.is_free(number) || view.score != before.score
    })
}

/// Asks for something that may be refused. `is_granted` compares the views before and after.
fn request(
    world: &mut World,
    player: &str,
    action: fn(String) -> Action,
    is_granted: impl Fn(&View, &View) -> bool,
) -> Result<()> {
    let before = world.sees(player, "a game", View::awaits_a_person)?;
    world.act(action(player.to_owned()))?;
    world.comes_to_see(player, "an answer", |now| {
        now.refusal.is_some() || is_granted(&before, now)
    })
}

/// One screen takes a request as that of the player to move, so it must not pass for the other's.
fn at_the_keys(world: &mut World, name: &Name) -> Result<String> {
    let player = world.person(&name.0)?;
    if world.has_one_screen() {
        let wanted = format!("{player}'s turn, since one screen speaks for the player to move");
        world.sees(&player, &wanted, |view| {
            view.is_turn_of(&player) || view.outcome.is_some()
        })?;
    }
    Ok(player)
}

fn await_a_turn(world: &mut World) -> Result<View> {
    world.all_see("a player's turn", View::is_a_persons_turn)
}

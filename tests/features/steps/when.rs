//! What the players do.

use anyhow::{Context, Result};
use cucumber::when;
use tictactoe::entities::Position;

use super::parameters::{Cells, unescape};
use crate::driver::Action;
use crate::view::{View, is_computer};
use crate::world::World;

#[when(expr = "{word} plays {int}")]
pub fn plays(world: &mut World, player: String, number: usize) -> Result<()> {
    let position = Position::numbered(number, world.table().rules.size())
        .context("the board has no such cell; to try one anyway, use: someone types \"10\"")?;
    let before = world.sees(&player, &format!("{player}'s turn"), |view| {
        view.is_turn_of(&player)
    })?;
    world.act(Action::Play(player, position))?;
    if before.is_free(number) {
        // With a set number of games the board may be the next game's by now, but then the score has changed.
        world.all_see("the move", |view| {
            !view.is_free(number) || view.score != before.score
        })?;
    }
    Ok(())
}

#[when(expr = "they play {cells}")]
fn take_turns(world: &mut World, cells: Cells) -> Result<()> {
    for number in cells.0 {
        let view = await_a_person(world)?;
        let mark = view.turn.context("the game is over")?;
        plays(world, view.players[mark].clone(), number)?;
    }
    Ok(())
}

#[when(expr = "{word} plays whichever is free of {cells}")]
fn plays_either(world: &mut World, player: String, cells: Cells) -> Result<()> {
    let view = await_a_person(world)?;
    let free = cells.0.into_iter().find(|&number| view.is_free(number));
    plays(
        world,
        player,
        free.with_context(|| format!("none of them is free on {}", view.board))?,
    )
}

#[when(expr = "someone asks for a hint")]
fn hint(world: &mut World) -> Result<()> {
    await_a_person(world)?;
    world.act(Action::Hint)
}

#[when(expr = "someone asks to undo")]
fn undo(world: &mut World) -> Result<()> {
    let before = await_a_person(world)?;
    world.act(Action::Undo)?;
    world
        .all_see("an answer", |view| {
            view.board != before.board || view.refusal.is_some()
        })
        .map(drop)
}

#[when(expr = "they play again")]
fn play_again(world: &mut World) -> Result<()> {
    world.all_see("a finished game", |view| view.outcome.is_some())?;
    world.act(Action::PlayAgain)?;
    world
        .all_see("a new game", |view| view.outcome.is_none())
        .map(drop)
}

#[when(expr = "someone types {string}")]
fn types(world: &mut World, line: String) -> Result<()> {
    world.act(Action::Type(unescape(&line)?))
}

#[when(expr = "someone types a line of {int} characters")]
fn types_at_length(world: &mut World, length: usize) -> Result<()> {
    world.act(Action::Type(vec![b'a'; length]))
}

fn await_a_person(world: &mut World) -> Result<View> {
    world.all_see("a person's turn", |view| {
        view.turn
            .is_some_and(|mark| !is_computer(&view.players[mark]))
    })
}

//! What the players do. A step returns once they have seen what came of it.

use anyhow::{Context, Result, anyhow, ensure};
use tictactoe::entities::Position;

use super::parameters::{Cell, Cells, Name, unescape};
use crate::driver::Action;
use crate::glossary::{Definition, when};
use crate::view::View;
use crate::world::refusals::SHARE_A_SCREEN;
use crate::world::{SOMEONE, World};

pub const SAVE_AND_RESUME: &str = "the match is saved and resumed";
const LONGEST_LINE_TO_TRY: usize = 1_000_000;

pub fn steps() -> Vec<Definition> {
    vec![
        when("{name} plays {cell}", plays_a_cell),
        when("they play {cells}", take_turns),
        when("{name} plays whichever is free of {cells}", plays_either),
        when("{name} plays on to the end", plays_on),
        when("{name} asks for a hint", hint),
        when("{name} asks to undo", undo),
        when("{name} tries again", tries_again),
        when("{name} restarts the game", restarts),
        when("{name} resigns", resigns),
        when("they play again", play_again).meant_by(&["they start a rematch"]),
        when(SAVE_AND_RESUME, save_and_resume),
        when("the match is reviewed", review),
        when("someone types {string}", types).for_example(r#"someone types "b2""#),
        when("someone types a line of {int} characters", types_at_length)
            .for_example("someone types a line of 5000 characters"),
    ]
}

fn plays_a_cell(world: &mut World, player: Name, cell: Cell) -> Result<()> {
    world.go_on_with_the_series()?;
    let position = cell.on(world.table().rules.size())?;
    let player = world.person(&player.0)?;
    plays(world, &player, position)
}

fn take_turns(world: &mut World, cells: Cells) -> Result<()> {
    let mut positions = cells.on(world.table().rules.size())?.into_iter();
    positions.try_for_each(|position| next_player_plays(world, position))
}

fn plays_either(world: &mut World, player: Name, cells: Cells) -> Result<()> {
    world.go_on_with_the_series()?;
    let mut positions = cells.on(world.table().rules.size())?.into_iter();
    let player = world.person(&player.0)?;
    let view = await_a_turn(world)?;
    let free = positions.find(|position| view.is_free(position.number()));
    plays(world, &player, free.context("None of them is free.")?)
}

fn plays_on(world: &mut World, player: Name) -> Result<()> {
    world.go_on_with_the_series()?;
    let player = world.person(&player.0)?;
    world.sees(&player, "a game in play", View::is_a_persons_turn)?;
    loop {
        let view = world.sees(&player, "their turn, or a result", |view| {
            view.is_turn_of(&player) || view.outcome.is_some()
        })?;
        match Position::all(world.table().rules.size()).find(|it| view.is_free(it.number())) {
            Some(position) if view.outcome.is_none() => plays(world, &player, position)?,
            _ => return Ok(()),
        }
    }
}

fn hint(world: &mut World, player: Name) -> Result<()> {
    world.go_on_with_the_series()?;
    at_the_keys(world, &player)?;
    request(world, &player, Action::Hint, |_, now| now.hint.is_some())
}

fn undo(world: &mut World, player: Name) -> Result<()> {
    world.go_on_with_the_series()?;
    request(world, &player, Action::Undo, |before, now| {
        now.board != before.board
    })
}

fn tries_again(world: &mut World, player: Name) -> Result<()> {
    world.go_on_with_the_series()?;
    is_not_the_winner(world, &player)?;
    request(world, &player, Action::Retry, |before, now| {
        now.board != before.board
    })
}

fn restarts(world: &mut World, player: Name) -> Result<()> {
    world.go_on_with_the_series()?;
    // The computer may already have opened the new game.
    request(world, &player, Action::Restart, |before, now| {
        now.marks() < before.marks().max(2)
    })
}

fn resigns(world: &mut World, player: Name) -> Result<()> {
    world.go_on_with_the_series()?;
    at_the_keys(world, &player)?;
    request(world, &player, Action::Resign, |before, now| {
        now.outcome != before.outcome || now.score != before.score
    })
}

fn play_again(world: &mut World) -> Result<()> {
    if world.go_on_with_the_series()? {
        return Ok(());
    }
    world.all_see("a finished game", |view| view.outcome.is_some())?;
    world.act(Action::PlayAgain)?;
    world.all_come_to_see("a new game", |view| view.outcome.is_none())
}

fn save_and_resume(world: &mut World) -> Result<()> {
    world.go_on_with_the_series()?;
    world.needs(&["local"])?;
    let before = world.all_see("a game", |view| {
        view.awaits_a_person() || (view.exit.is_some() && !view.board.is_empty())
    })?;
    world.act(Action::SaveAndResume)?;
    world.expect(&before.board, |view| view.board.clone())
}

fn review(world: &mut World) -> Result<()> {
    world.needs(&["words"])?;
    world.act(Action::Review)
}

fn types(world: &mut World, line: String) -> Result<()> {
    world.go_on_with_the_series()?;
    world.needs(&["typed"])?;
    world.act(Action::Type(unescape(&line)?))
}

fn types_at_length(world: &mut World, length: usize) -> Result<()> {
    ensure!(
        length <= LONGEST_LINE_TO_TRY,
        "Try at most {LONGEST_LINE_TO_TRY} characters."
    );
    types(world, "a".repeat(length))
}

pub fn next_player_plays(world: &mut World, position: Position) -> Result<()> {
    world.go_on_with_the_series()?;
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
    // In Play now the board may be the next game's by now, but then the score has changed.
    world.all_come_to_see(&format!("a mark on cell {number}"), |view| {
        !view.is_free(number) || view.score != before.score
    })
}

/// Asks for something that may be refused. `is_granted` compares the views before and after.
fn request(
    world: &mut World,
    name: &Name,
    action: fn(String) -> Action,
    is_granted: impl Fn(&View, &View) -> bool,
) -> Result<()> {
    let player = world.person(&name.0)?;
    let before = world.sees(&player, "a game", View::awaits_a_person)?;
    let action = action(player.clone());
    let needs_one_screen = world.are_apart() && !matches!(action, Action::Resign(_));
    // The page does not refuse these. It has no button for them.
    world.act(action).map_err(|error| match needs_one_screen {
        true => anyhow!("{error}\n{SHARE_A_SCREEN}"),
        false => error,
    })?;
    if name.0 == SOMEONE && before.turn.is_none() && !world.are_apart() {
        world.forget_the_asker();
    }
    world.comes_to_see(&player, "an answer", |now| {
        now.refusal.is_some() || is_granted(&before, now)
    })
}

/// One screen takes a request as that of the player to move, so it must not pass for the other's.
fn at_the_keys(world: &mut World, name: &Name) -> Result<()> {
    let player = world.person(&name.0)?;
    if world.has_one_screen() {
        let wanted = format!("{player}'s turn, since one screen speaks for the player to move");
        world.sees(&player, &wanted, |view| {
            view.is_turn_of(&player) || view.outcome.is_some()
        })?;
    }
    Ok(())
}

/// One screen takes a retry as the loser's, so it must not pass for the winner's.
fn is_not_the_winner(world: &mut World, name: &Name) -> Result<()> {
    let player = world.person(&name.0)?;
    let view = world.sees(&player, "a game", View::awaits_a_person)?;
    let shares_a_screen = world.has_one_screen() && world.present().len() > 1;
    let has_won = view.winner() == Some(&name.0) && !view.winning_line.is_empty();
    ensure!(
        !(shares_a_screen && has_won),
        "{player} has won. At one screen, it is the loser who tries again."
    );
    Ok(())
}

fn await_a_turn(world: &mut World) -> Result<View> {
    world.all_see("a player's turn", View::is_a_persons_turn)
}

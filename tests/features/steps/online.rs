//! Steps for players who are apart, and for the page.

use anyhow::{Context, Result};
use cucumber::{given, then, when};
use tictactoe::entities::{Mark, PerMark, Position};

use super::then::expect;
use super::when::plays;
use crate::driver::Action;
use crate::world::World;

#[given(expr = "{word} has invited {word}")]
fn invited(world: &mut World, x: String, o: String) -> Result<()> {
    let table = world.set_table()?;
    (table.players, table.by_invitation) = (Some(PerMark { x, o }), true);
    Ok(())
}

#[given(expr = "the grace time is {int} second(s)")]
fn grace(world: &mut World, seconds: u32) -> Result<()> {
    world.set_table()?.grace = Some(seconds);
    Ok(())
}

#[given(expr = "{word} has pressed Play now")]
fn play_now(world: &mut World, o: String) -> Result<()> {
    let table = world.set_table()?;
    table.rules = table.rules.with_first(Mark::O);
    (table.players, table.play_now) = (
        Some(PerMark {
            x: "computer:easy".to_owned(),
            o,
        }),
        true,
    );
    Ok(())
}

#[when(expr = "{word} tries {int} out of turn")]
fn out_of_turn(world: &mut World, player: String, number: usize) -> Result<()> {
    let position = Position::numbered(number, world.table().rules.size())
        .context("the board has no such cell")?;
    world.all_see("the other player's turn", |view| {
        view.turn.is_some() && !view.is_turn_of(&player)
    })?;
    world.act(Action::Play(player, position))
}

#[when(expr = "{word} plays on to the end")]
fn plays_on(world: &mut World, player: String) -> Result<()> {
    loop {
        let view = world.sees(&player, "a turn or a result", |view| {
            view.is_turn_of(&player) || view.outcome.is_some()
        })?;
        match (1..=view.board.len()).find(|&number| view.is_free(number)) {
            Some(number) if view.outcome.is_none() => plays(world, player.clone(), number)?,
            _ => return Ok(()),
        }
    }
}

#[when(expr = "{word} resigns")]
fn resigns(world: &mut World, player: String) -> Result<()> {
    in_a_game(world)?.act(Action::Resign(player))
}

#[when(expr = "{word} loses the connection")]
fn leaves(world: &mut World, player: String) -> Result<()> {
    in_a_game(world)?.act(Action::Leave(player))
}

#[when(expr = "{word} comes back")]
#[when(expr = "{word} reloads the page")]
fn comes_back(world: &mut World, player: String) -> Result<()> {
    in_a_game(world)?.act(Action::ComeBack(player))
}

#[when(expr = "the server is killed and started again")]
fn killed(world: &mut World) -> Result<()> {
    in_a_game(world)?.act(Action::KillServer)
}

#[when(expr = "{word} presses the keys {}")]
fn presses(world: &mut World, player: String, keys: String) -> Result<()> {
    in_a_game(world)?;
    keys.split(',')
        .try_for_each(|key| world.act(Action::Press(player.clone(), key.trim().to_owned())))
}

#[then(expr = "{word} sees that the opponent has gone")]
fn gone(world: &mut World, player: String) -> Result<()> {
    world
        .sees(&player, "an absent opponent", |view| view.opponent_is_away)
        .map(drop)
}

#[then(expr = "{word} sees the words {string}")]
fn sees_words(world: &mut World, player: String, words: String) -> Result<()> {
    let wanted = format!("the words {words:?}");
    world
        .sees(&player, &wanted, |view| view.transcript.contains(&words))
        .map(drop)
}

#[then(expr = "both players are connected")]
fn connected(world: &mut World) -> Result<()> {
    expect(world, "a connected opponent", |view| {
        !view.board.is_empty() && !view.opponent_is_away
    })
}

#[then(expr = "the score counts {int} game(s)")]
fn counted(world: &mut World, games: u32) -> Result<()> {
    expect(world, &format!("{games} on the score"), |view| {
        view.score
            .is_some_and(|score| score.wins.x + score.wins.o + score.draws == games)
    })
}

fn in_a_game(world: &mut World) -> Result<&mut World> {
    expect(world, "a game", |view| !view.board.is_empty())?;
    Ok(world)
}

//! Setting the table.

use anyhow::{Context, Result};
use cucumber::given;
use tictactoe::adapters::notation::read_level;
use tictactoe::entities::{PerMark, Rules, Size};

use super::parameters::Side;
use crate::world::World;

#[given(expr = "{word} is X and {word} is O")]
fn two_people(world: &mut World, x: String, o: String) -> Result<()> {
    world.set_table()?.players = Some(PerMark { x, o });
    Ok(())
}

#[given(expr = "{word} is {mark} against the {word} computer")]
fn against_the_computer(world: &mut World, name: String, mark: Side, level: String) -> Result<()> {
    read_level(&level).context("the levels are easy, medium and hard")?;
    let players = world.set_table()?.players.insert(PerMark::default());
    players[mark.0] = name;
    players[mark.0.other()] = format!("computer:{level}");
    Ok(())
}

#[given(expr = "the theme is dino")]
fn dino(world: &mut World) -> Result<()> {
    world.set_table()?.dino = true;
    Ok(())
}

#[given(expr = "nobody has given a name")]
fn nobody(world: &mut World) -> Result<()> {
    world.set_table()?.players = None;
    Ok(())
}

#[given(expr = "a board {int} wide and {int} high, with {int} in a row to win")]
fn board(world: &mut World, width: usize, height: usize, length: usize) -> Result<()> {
    let rules = &mut world.set_table()?.rules;
    let usual = Rules::new(Size::new(width, height).context("a side is from 3 to 19")?);
    *rules = usual
        .with_first(rules.first())
        .with_line_length(length)
        .context("that line does not fit")?;
    Ok(())
}

#[given(expr = "{mark} moves first")]
fn first(world: &mut World, mark: Side) -> Result<()> {
    let rules = &mut world.set_table()?.rules;
    *rules = rules.with_first(mark.0);
    Ok(())
}

#[given(expr = "they agree to play {int} game(s)")]
fn agree(world: &mut World, games: u32) -> Result<()> {
    world.set_table()?.games = Some(games);
    Ok(())
}

#[given(expr = "the seed is {int}")]
fn seeded(world: &mut World, seed: u64) -> Result<()> {
    world.set_table()?.seed = seed;
    Ok(())
}

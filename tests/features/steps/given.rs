//! Setting the table.

use anyhow::{Context, Result, anyhow, ensure};
use cucumber::gherkin::Step;
use cucumber::given;
use tictactoe::adapters::notation::{level_word, mark_symbol, read_board, read_level};
use tictactoe::entities::{PerMark, Rules, Size};
use tictactoe::internal::{Impossible, retrace};

use super::drawing::rows_under;
use super::parameters::{Name, Side};
use super::when::next_player_plays;
use crate::view::is_computer;
use crate::world::World;

const SIDES: &str = "A board's sides are from 3 to 19 cells long.";

#[given(expr = "{name} is X and {name} is O")]
pub fn two_people(world: &mut World, x: Name, o: Name) -> Result<()> {
    ensure!(
        x.0 != o.0 || is_computer(&x.0),
        "Give the players different names."
    );
    world.set_table()?.players = Some(PerMark { x: x.0, o: o.0 });
    Ok(())
}

#[given(expr = "{name} and {name} share a screen")]
fn one_screen(world: &mut World, x: Name, o: Name) -> Result<()> {
    world.set_table()?.shares_a_screen = true;
    two_people(world, x, o)
}

#[given(expr = "{name} is {mark} against the {word} computer")]
fn against_the_computer(world: &mut World, name: Name, mark: Side, level: String) -> Result<()> {
    let level = read_level(&level).context("The levels are easy, medium and hard.")?;
    let players = world.set_table()?.players.insert(PerMark::default());
    players[mark.0] = name.0;
    players[mark.0.other()] = format!("computer:{}", level_word(level));
    Ok(())
}

#[given(expr = "the theme is dino")]
fn dino(world: &mut World) -> Result<()> {
    world.set_table()?.dino = true;
    Ok(())
}

#[given(expr = "nobody has given a name")]
fn nobody(world: &mut World) -> Result<()> {
    world.needs(&["typed"])?;
    world.set_table()?.players = None;
    Ok(())
}

#[given(expr = "a board {int} wide and {int} high, with {int} in a row to win")]
fn board(world: &mut World, width: usize, height: usize, length: usize) -> Result<()> {
    let table = world.set_table()?;
    let rules = Rules::new(Size::new(width, height).context(SIDES)?)
        .with_first(table.rules.first())
        .with_line_length(length)
        .context("That line does not fit the board.")?;
    (table.rules, table.has_a_chosen_size) = (rules, true);
    Ok(())
}

/// No way of playing can start from a board, so the players make the moves that lead to it.
#[given(expr = "the board is:")]
fn board_so_far(world: &mut World, step: &Step) -> Result<()> {
    let (rows, table) = (rows_under(step)?, world.set_table()?);
    ensure!(
        matches!(&table.players, Some(PerMark { x, o }) if !is_computer(x) && !is_computer(o)),
        "A given board needs two people, as in `Given Red is X and Blue is O`."
    );
    let (first, size) = (table.rules.first(), table.size());
    let length = table.has_a_chosen_size.then(|| table.rules.line_length());
    let drawn = read_board(&rows, None, first).ok().context(SIDES)?;
    ensure!(
        !table.has_a_chosen_size || drawn.size() == table.rules.size(),
        "This drawing does not fit the board, which is {size}."
    );
    let board = read_board(&rows, length, first).ok().context(SIDES)?;
    table.rules = board.rules();
    let game = retrace(&board).map_err(|why| match why {
        Impossible::TooMany(mark) => anyhow!(
            "No game reaches this board: {} has too many marks, when {} moves first.",
            mark_symbol(mark),
            mark_symbol(first)
        ),
        Impossible::PlayedOn => anyhow!("No game reaches this board: play went on after a win."),
    })?;
    let mut moves = game.moves().iter();
    moves.try_for_each(|&position| next_player_plays(world, position))
}

#[given(expr = "{mark} moves first")]
fn first(world: &mut World, mark: Side) -> Result<()> {
    let rules = &mut world.set_table()?.rules;
    *rules = rules.with_first(mark.0);
    Ok(())
}

#[given(expr = "they agree to play {int} game(s)")]
fn agree(world: &mut World, games: u32) -> Result<()> {
    world.needs(&["local"])?;
    ensure!(games > 0, "A match has at least one game.");
    world.set_table()?.games = Some(games);
    Ok(())
}

#[given(expr = "the seed is {int}")]
fn seeded(world: &mut World, seed: u64) -> Result<()> {
    world.set_table()?.seed = seed;
    Ok(())
}

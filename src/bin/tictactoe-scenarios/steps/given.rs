//! Setting the table.

use anyhow::{Context, Result, anyhow, ensure};
use tictactoe::adapters::notation::{level_word, mark_symbol, read_board, read_level, read_player};
use tictactoe::analysis::{Impossible, retrace};
use tictactoe::entities::{PerMark, Rules, Size};

use super::parameters::{Name, Side};
use super::when::next_player_plays;
use crate::glossary::{Definition, given};
use crate::view::is_computer;
use crate::world::World;

pub const THEME: &str = "the theme is dino";
pub const SEED: &str = "the seed is {int}";
const SIDES: &str = "A board's sides are from 3 to 19 cells long.";
const LEVELS: &str = "The levels are easy, medium and hard.";

pub fn steps() -> Vec<Definition> {
    vec![
        given("{name} is X and {name} is O", two_players).meant_by(&["two players"]),
        given("a new game", new_game).meant_by(&["the game has started"]),
        given("{name} and {name} share a screen", one_screen),
        given(
            "{name} is {mark} against the {word} computer",
            against_the_computer,
        )
        .for_example("Red is X against the hard computer"),
        given(THEME, dino),
        given("nobody has given a name", nobody),
        given(
            "a board {int} wide and {int} high, with {int} in a row to win",
            board,
        )
        .for_example("a board 7 wide and 6 high, with 4 in a row to win"),
        given("the board is:", board_so_far),
        given("{mark} moves first", first),
        given("they agree to play {int} game(s)", agree),
        given(SEED, seeded),
    ]
}

/// Fails on a name that the game would refuse, for which no game would ever come.
fn a_player(name: &Name) -> Result<()> {
    let Name(name) = name;
    let player = read_player(name).map_err(|why| anyhow!("{name:?} cannot play: {why}."))?;
    ensure!(
        !(is_computer(name) && player.is_person()),
        "There is no {name}. {LEVELS}"
    );
    Ok(())
}

pub fn a_person(name: &Name) -> Result<()> {
    ensure!(!is_computer(&name.0), "This step needs a person's name.");
    a_player(name)
}

pub fn two_people(world: &mut World, x: Name, o: Name) -> Result<()> {
    a_person(&x).and(a_person(&o))?;
    two_players(world, x, o)
}

fn two_players(world: &mut World, x: Name, o: Name) -> Result<()> {
    a_player(&x).and(a_player(&o))?;
    ensure!(
        x.0 != o.0 || is_computer(&x.0),
        "Give the players different names."
    );
    world.set_table()?.players = Some(PerMark { x: x.0, o: o.0 });
    Ok(())
}

fn new_game(world: &mut World) -> Result<()> {
    two_players(world, Name("X".to_owned()), Name("O".to_owned()))
}

fn one_screen(world: &mut World, x: Name, o: Name) -> Result<()> {
    world.set_table()?.shares_a_screen = true;
    two_players(world, x, o)
}

fn against_the_computer(world: &mut World, name: Name, mark: Side, level: String) -> Result<()> {
    a_player(&name)?;
    let level =
        read_level(&level).with_context(|| format!("There is no level {level}. {LEVELS}"))?;
    let players = world.set_table()?.players.insert(PerMark::default());
    players[mark.0] = name.0;
    players[mark.0.other()] = format!("computer:{}", level_word(level));
    Ok(())
}

fn dino(world: &mut World) -> Result<()> {
    let table = world.set_table()?;
    ensure!(
        !table.seats_two_people(),
        "The theme dresses the computer, which is not playing, so this step does nothing."
    );
    table.dino = true;
    Ok(())
}

fn nobody(world: &mut World) -> Result<()> {
    world.needs(&["typed"])?;
    world.set_table()?.players = None;
    Ok(())
}

fn board(world: &mut World, width: usize, height: usize, length: usize) -> Result<()> {
    let table = world.set_table()?;
    let size = Size::new(width, height);
    let rules =
        Rules::new(size.with_context(|| format!("There is no {width}x{height} board. {SIDES}"))?)
            .with_first(table.rules.first())
            .with_line_length(length)
            .with_context(|| format!("A line of {length} does not fit the board."))?;
    (table.rules, table.has_a_chosen_size) = (rules, true);
    Ok(())
}

/// No way of playing can start from a board, so the players make the moves that lead to it.
fn board_so_far(world: &mut World, rows: String) -> Result<()> {
    let table = world.set_table()?;
    ensure!(
        table.seats_two_people(),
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

fn first(world: &mut World, mark: Side) -> Result<()> {
    let rules = &mut world.set_table()?.rules;
    *rules = rules.with_first(mark.0);
    Ok(())
}

fn agree(world: &mut World, games: u32) -> Result<()> {
    world.needs(&["local"])?;
    ensure!(games > 0, "A match has at least one game.");
    world.set_table()?.games = Some(games);
    Ok(())
}

fn seeded(world: &mut World, seed: u64) -> Result<()> {
    world.set_table()?.seed = seed;
    Ok(())
}

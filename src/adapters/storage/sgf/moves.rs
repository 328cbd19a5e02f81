//! Plays the moves of a game, so that the game's own rules are the judge of a record.

use anyhow::{Context, Result, anyhow, ensure};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, SgfProp};

use super::properties::{Properties, shown};
use super::write::colour;
use crate::adapters::wording;
use crate::entities::{Concession, Game, Mark, Position, Refusal, Rules, Size};

/// The game that the moves and the result make.
pub fn played(properties: &Properties, rules: Rules) -> Result<Game> {
    let first = match (properties.iter().find_map(mover), properties.get("PL")) {
        (Some(mark), _) => mark,
        (None, Some(Prop::PL(Color::White))) => Mark::O,
        (None, _) => Mark::X,
    };
    let mut game = Game::new(rules.with_first(first));
    for property in properties.iter() {
        let number = game.moves().len() + 1;
        play(&mut game, property).with_context(|| format!("move {number}, {}", shown(property)))?;
    }
    if let Some(Prop::RE(result)) = properties.get("RE") {
        // If the moves have ended the game, they decide, whatever the result says.
        end(&mut game, &result.text).ok();
    }
    Ok(game)
}

/// The mark that a property moves, if it is a move.
fn mover(property: &Prop) -> Option<Mark> {
    let name = property.identifier();
    Mark::BOTH
        .into_iter()
        .find(|&mark| name.chars().eq([colour(mark)]))
}

fn play(game: &mut Game, property: &Prop) -> Result<()> {
    ensure!(
        !matches!(property.identifier().as_str(), "AB" | "AW" | "AE"),
        "these are set-up stones, and a game here is made of moves alone"
    );
    let Some(mark) = mover(property) else {
        return Ok(());
    };
    let position = match property {
        Prop::B(point) | Prop::W(point) => position(point.trim(), game.board().size()),
        _ => None,
    };
    let position = position.context("it is no cell of the board, and there is no passing")?;
    game.play(mark, position)
        .map_err(|refusal| anyhow!(wording::illegal_move(refusal)))
}

/// A point is two letters: its column, and then its row from the top.
fn position(point: &str, size: Size) -> Option<Position> {
    let count = |letter: u8| Some(usize::from(letter.checked_sub(b'a')?) + 1);
    let &[column, row] = point.as_bytes() else {
        return None;
    };
    Position::at(count(row)?, count(column)?, size)
}

/// Ends a game as its result says. One such as `?` or `Void` leaves it unfinished.
fn end(game: &mut Game, result: &str) -> Result<(), Refusal> {
    let result = result.trim().to_ascii_uppercase();
    match concession(&result) {
        Some((loser, by)) => game.concede(loser, by),
        None if result == "0" || result == "DRAW" => game.agree_draw(),
        None => Ok(()),
    }
}

/// Who lost and how, if a result such as `B+R` names a winner.
fn concession(result: &str) -> Option<(Mark, Concession)> {
    let (winner, how) = result.split_once('+')?;
    let winner = Mark::BOTH
        .into_iter()
        .find(|&mark| winner.starts_with(colour(mark)))?;
    let by = match how.chars().next() {
        Some('F') => Concession::Absence,
        Some('T') => Concession::Time,
        _ => Concession::Resignation,
    };
    Some((winner.other(), by))
}

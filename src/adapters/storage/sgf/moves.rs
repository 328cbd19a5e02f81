//! Plays the moves of a game, so that the game's own rules are the judge of a record.

use anyhow::{Context, Result, anyhow, ensure};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, SgfProp};

use super::properties::{Properties, shown};
use super::set_up::{is_set_up, opening};
use super::write::colour;
use crate::adapters::wording;
use crate::entities::{Game, Mark, Position, Rules, Size};

/// What the moves of a record make.
pub enum Played {
    /// Every move is in this game.
    Whole(Game),
    /// This game is over, and the record has more moves.
    PastTheEnd(Game),
}

/// Plays any set-up stones, and then the moves.
pub fn played(properties: &Properties, rules: Rules) -> Result<Played> {
    let to_move = match (properties.iter().find_map(mover), properties.get("PL")) {
        (Some(mark), _) => Some(mark),
        (None, Some(Prop::PL(Color::Black))) => Some(Mark::X),
        (None, Some(Prop::PL(Color::White))) => Some(Mark::O),
        (None, _) => None,
    };
    let mut game = opening(properties, rules, to_move)?;
    for property in properties.iter().skip_while(|it| mover(it).is_none()) {
        if game.is_over() && mover(property).is_some() {
            return Ok(Played::PastTheEnd(game));
        }
        let number = game.moves().len() + 1;
        play(&mut game, property).with_context(|| format!("move {number}, {}", shown(property)))?;
    }
    Ok(Played::Whole(game))
}

/// The mark that a property moves, if it is a move.
pub fn mover(property: &Prop) -> Option<Mark> {
    let name = property.identifier();
    Mark::BOTH
        .into_iter()
        .find(|&mark| name.chars().eq([colour(mark)]))
}

fn play(game: &mut Game, property: &Prop) -> Result<()> {
    ensure!(
        !is_set_up(property),
        "these are set-up stones, which are read only before the first move"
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
pub fn position(point: &str, size: Size) -> Option<Position> {
    let count = |letter: u8| Some(usize::from(letter.checked_sub(b'a')?) + 1);
    let &[column, row] = point.as_bytes() else {
        return None;
    };
    Position::at(count(row)?, count(column)?, size)
}

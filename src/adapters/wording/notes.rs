//! The notes of a review, which the console and the page share.

use super::advice::{lost_the_game, reason};
use super::reports::cell;
use crate::adapters::notation::mark_symbol;
use crate::analysis::{ReviewedMove, Value};
use crate::entities::{Concession, Game, Position, Status};

/// `win`, `draw`, `loss`, or `unknown` for a value that is not proved.
pub fn value_word(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}

/// What a move did to the mover's chances, in a few words.
pub fn effect(reviewed: &ReviewedMove) -> &'static str {
    use Value::{Draw, Loss, Win};
    match (reviewed.before, reviewed.after) {
        (Some(Win), Some(Draw)) => "threw away the win",
        (Some(Win), Some(Loss)) => "threw away the win, and loses",
        (Some(Draw), Some(Loss)) => "threw away the draw, and loses",
        (Some(Loss), _) => "already lost",
        (None, Some(Loss)) => "loses; not proved that any move would have held",
        (_, Some(Win)) => "winning",
        (_, Some(Draw)) => "draws",
        (Some(Win), None) => "had a win; not proved that this keeps it",
        (_, None) => "not proved",
    }
}

/// What should have been played instead, and why.
pub fn better(reviewed: &ReviewedMove) -> Option<String> {
    let better = reviewed.better?;
    let (cell, reason) = (cell(better.position), reason(better.why));
    Some(if reviewed.is_mistake() {
        format!("Better was {cell}. {reason}")
    } else {
        format!("{cell} looks better. {reason}")
    })
}

/// How the game ended, which move lost it, and how much of all this is proved. One sentence each.
/// `name` names a cell as the reader's board does.
pub fn summary(game: &Game, moves: &[ReviewedMove], name: fn(Position) -> String) -> Vec<String> {
    let sentences = [Some(result(game)), losing_move(moves, name), proved(moves)];
    sentences.into_iter().flatten().collect()
}

fn result(game: &Game) -> String {
    match *game.status() {
        Status::NotFinished => "The game is not finished.".to_owned(),
        Status::Draw if game.board().is_full() => "The game is a draw.".to_owned(),
        Status::Draw => "The game is a draw, by agreement.".to_owned(),
        Status::Victory { winner, .. } => format!("{} wins.", mark_symbol(winner)),
        Status::Conceded { winner, by } => {
            let [winner, loser] = [winner, winner.other()].map(mark_symbol);
            let gave_up = match by {
                Concession::Resignation => "resigned",
                Concession::Absence | Concession::Forfeit => "forfeited",
                Concession::Time => "ran out of time",
            };
            format!("{winner} wins, as {loser} {gave_up}.")
        }
    }
}

fn losing_move(moves: &[ReviewedMove], name: fn(Position) -> String) -> Option<String> {
    let (number, it) = (1..).zip(moves).find(|(_, it)| it.lost_the_game)?;
    let (mark, cell) = (mark_symbol(it.mark), name(it.position));
    let effect = lost_the_game(it.as_losing_move());
    Some(format!("Move {number}, {mark} on {cell}, {effect}."))
}

fn proved(moves: &[ReviewedMove]) -> Option<String> {
    let is_proved = |it: &ReviewedMove| it.before.is_some() && it.after.is_some();
    let numbered = Vec::from_iter((1..).zip(moves.iter().map(is_proved)));
    let runs = |wanted: bool| {
        let runs = numbered
            .chunk_by(|a, b| a.1 == b.1)
            .filter(|run| run[0].1 == wanted);
        let runs = runs.map(|run| match run {
            [(first, _), .., (last, _)] => format!("{first} to {last}"),
            _ => run[0].0.to_string(),
        });
        Vec::from_iter(runs).join(", ")
    };
    match (runs(true).as_str(), runs(false).as_str()) {
        ("", "") => None,
        (_, "") => Some("Every move's value is proved.".to_owned()),
        ("", _) => Some("No move's value was proved in the time.".to_owned()),
        (proved, open) => Some(format!(
            "Moves proved: {proved}. Not proved in the time: {open}."
        )),
    }
}

//! What a record says of a game's end, held against what its moves give.

use sgf_parse::unknown_game::Prop;

use super::properties::{Properties, shown};
use super::write::colour;
use crate::adapters::notation::mark_symbol;
use crate::adapters::wording::printable;
use crate::entities::{Concession, Game, Mark, Position};

/// The most characters of a result that a message repeats.
const LONGEST_RESULT: usize = 80;

/// Why the way that a game stands here may not be the way that it ended.
pub enum Doubt {
    /// The record's result or rules contradict its moves, as this says.
    OtherRules(String),
    /// The result is this text, which is not one of SGF's.
    NotUnderstood(String),
    /// The result names a winner, and neither it nor the moves say how they won.
    NoReason,
}

/// What `RE` says.
enum Stated {
    Nothing,
    Draw,
    /// Who lost, and how if it says so.
    Loss(Mark, Option<Concession>),
    Words(String),
}

/// Ends a game as its record says, if its moves have not.
pub fn end(game: &mut Game, properties: &Properties) -> Option<Doubt> {
    let winner = match stated(properties) {
        Stated::Nothing => return forbidden_overline(game, properties),
        Stated::Words(words) => {
            return forbidden_overline(game, properties).or(Some(Doubt::NotUnderstood(words)));
        }
        Stated::Draw => {
            game.agree_draw().ok();
            None
        }
        Stated::Loss(loser, by) => {
            let conceded = game.concede(loser, by.unwrap_or(Concession::Resignation));
            if conceded.is_ok() && by.is_none() {
                return Some(Doubt::NoReason);
            }
            Some(loser.other())
        }
    };
    if game.status().winner() == winner {
        return None;
    }
    let says = match winner {
        Some(mark) => format!("the record says that {} won", mark_symbol(mark)),
        None => "the record says that it was drawn".to_owned(),
    };
    Some(Doubt::OtherRules(other_rules(game, &says)))
}

/// The message for a game that is over here, and of which the record says something else.
pub fn other_rules(game: &Game, record_says: &str) -> String {
    let last = game.moves().len();
    format!("it was played by other rules: here move {last} would end it, but {record_says}")
}

fn stated(properties: &Properties) -> Stated {
    let Some(Prop::RE(written)) = properties.get("RE") else {
        return Stated::Nothing;
    };
    let result = written.text.trim().to_ascii_uppercase();
    if let Some((loser, by)) = concession(&result) {
        return Stated::Loss(loser, by);
    }
    match result.as_str() {
        "" | "?" | "VOID" => Stated::Nothing,
        "0" | "DRAW" => Stated::Draw,
        _ => {
            let start = String::from_iter(written.text.trim().chars().take(LONGEST_RESULT));
            Stated::Words(printable(&start.replace('\n', " ")))
        }
    }
}

/// Who lost and how, if a result such as `B+R` names a winner.
fn concession(result: &str) -> Option<(Mark, Option<Concession>)> {
    let (winner, how) = result.split_once('+')?;
    let winner = Mark::BOTH
        .into_iter()
        .find(|&mark| winner.starts_with(colour(mark)))?;
    let by = match how.chars().next() {
        Some('F') => Some(Concession::Forfeit),
        Some('T') => Some(Concession::Time),
        Some('R') => Some(Concession::Resignation),
        _ => None,
    };
    Some((winner.other(), by))
}

/// An overline is a line that is longer than it need be. It wins here, but not by every `RU`.
fn forbidden_overline(game: &Game, properties: &Properties) -> Option<Doubt> {
    let winner = game.status().winner()?;
    let property @ Prop::RU(rules) = properties.get("RU")? else {
        return None;
    };
    let rules = rules.text.trim().to_ascii_lowercase();
    // The numbers are those of the Gomocup protocol.
    let is_exact = rules == "1" || rules.contains("standard") || rules.contains("exact");
    let is_renju = rules == "4" || rules == "rif" || rules.contains("renju");
    let is_forbidden = is_exact || (is_renju && winner == Mark::X);
    if !is_forbidden || has_an_exact_line(game) {
        return None;
    }
    let says = format!("so long a line does not win by {}", shown(property));
    Some(Doubt::OtherRules(other_rules(game, &says)))
}

/// Whether the last move made a line that is just long enough.
fn has_an_exact_line(game: &Game) -> bool {
    let Some(&last) = game.moves().last() else {
        return false;
    };
    let directions: [fn(Position, Position) -> bool; 4] = [
        |a, b| a.row() == b.row(),
        |a, b| a.column() == b.column(),
        |a, b| a.row() + b.column() == b.row() + a.column(),
        |a, b| a.row() + a.column() == b.row() + b.column(),
    ];
    directions.into_iter().any(|are_in_line| {
        let cells = game.status().cells().iter();
        cells.filter(|&&cell| are_in_line(cell, last)).count() == game.rules().line_length()
    })
}

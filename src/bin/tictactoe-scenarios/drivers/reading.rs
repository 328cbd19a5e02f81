//! Understands the game's sentences, for the drivers that have only a screen to go by.

use tictactoe::adapters::notation::{read_mark, read_position};
use tictactoe::boundaries::Why;
use tictactoe::entities::{Mark, PerMark, Position, Refusal, Score, Size};

use crate::view::{Outcome, View};

const REFUSALS: [(&str, Refusal); 8] = [
    ("The game is over", Refusal::GameOver),
    ("no move to undo", Refusal::NothingToUndo),
    ("That cell is taken", Refusal::Taken),
    ("off the board", Refusal::OffBoard),
    ("could not read", Refusal::Unreadable),
    ("too long", Refusal::TooLong),
    ("name will not do", Refusal::BadName),
    ("not allowed", Refusal::NotAllowed),
];

/// The words of each kind of hint, which are also those that a scenario uses.
pub const HINTS: [(&str, Why); 8] = [
    ("wins", Why::Win),
    ("blocks", Why::Block),
    ("makes a fork", Why::Fork),
    ("stops a fork", Why::StopFork),
    ("leads to a win", Why::LeadsToWin),
    ("keeps the draw", Why::HoldsDraw),
    ("holds out longest", Why::DelaysLoss),
    ("is my best guess", Why::BestGuess),
];

/// A player as the screen names them, as a flag would.
pub fn player(shown: &str) -> String {
    match shown.strip_prefix("Computer (") {
        Some(level) => format!("computer:{}", level.trim_end_matches(')')),
        None if shown == "Dino" => "computer:dino".to_owned(),
        None => shown.to_owned(),
    }
}

/// Brings a view up to date with whatever one line says.
pub fn read_line(view: &mut View, line: &str, size: Size) {
    if let Some((_, refusal)) = REFUSALS.iter().find(|(words, _)| line.contains(words)) {
        view.refusal = Some((*refusal).into());
    } else if let Some((_, hint)) = line.split_once("Try ") {
        let why = HINTS
            .iter()
            .find(|(words, _)| hint.contains(&format!("It {words}")));
        let name = hint.split('.').next().unwrap_or_default();
        let cell = read_position(name, size).ok().map(Position::number);
        view.hint = cell.zip(why.map(|(_, why)| *why));
    } else if let Some(winner) = mark_before(line, " wins.") {
        (view.outcome, view.turn) = (Some(Outcome::WonBy(winner)), None);
    } else if line.contains("It's a draw.") {
        (view.outcome, view.turn) = (Some(Outcome::Draw), None);
    } else if let Some((_, score)) = line.split_once("Score:")
        && let [x, o, draws] = counts_in(score)[..]
    {
        view.score = Some(Score {
            wins: PerMark { x, o },
            draws,
        });
    }
}

/// The mark that stands just before these words.
pub fn mark_before(line: &str, words: &str) -> Option<Mark> {
    let (before, _) = line.split_once(words)?;
    read_mark(&before.chars().last()?.to_string())
}

/// From `Player 1 2, Blue 0, draws 1.`, where a name may have a number of its own.
fn counts_in(score: &str) -> Vec<u32> {
    let entries = score.trim_end_matches([' ', '.']).split(", ");
    (entries.filter_map(|entry| entry.rsplit(' ').next()?.parse().ok())).collect()
}

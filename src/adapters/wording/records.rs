//! Words about games that are kept.

use super::{Voice, printable};
use crate::entities::{Match, Refusal};

/// Why a move in a record or a list of moves cannot have been played.
pub fn illegal_move(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Taken => "that cell is taken",
        Refusal::NotYourTurn => "it is the other side's turn",
        Refusal::GameOver => "the game was already over",
        Refusal::OffBoard => "it is off the board; --size says how large that is",
        _ => "it is no move; write 5, 2,3 or c2, with spaces between the moves",
    }
}

/// The answer to `save`.
pub fn saved(name: &str) -> String {
    let name = printable(name);
    format!("Saved as {name}, and kept up to date. To go on later, give it to --resume.")
}

/// Why the match is not being kept.
pub fn not_saved(why: &str) -> String {
    let why = printable(why);
    format!("Not saved: {why}. Play goes on, and you can save to another file.")
}

/// The reminder that there is a match to go on with.
pub fn last_match(contest: &Match) -> String {
    let [x, o] = [&contest.players().x, &contest.players().o].map(|it| Voice::Plain.name(it));
    format!("--resume goes on with your last match: {x} against {o}.")
}

//! From games to SGF.

use super::{BOTS, GOMOKU, LINE_LENGTH, REPLACES};
use crate::adapters::notation::{column_letter, player_label};
use crate::entities::{Concession, Game, Mark, Match, PerMark, Player, Record, Status};

const MOVES_TO_A_LINE: usize = 12;

/// The text of a record: one game tree for each game, however long that makes it.
pub fn write(record: &Record) -> String {
    record.games().map(write_game).collect()
}

/// The game tree of a match's current game.
pub fn write_game(contest: &Match) -> String {
    tree(contest, "")
}

/// A game tree that is read in place of the one before it, so that the other's text can stay.
pub fn replacement(contest: &Match) -> String {
    tree(contest, &format!("{REPLACES}[1]"))
}

fn tree(contest: &Match, more: &str) -> String {
    let game = contest.game();
    let [x, o] = Mark::BOTH.map(|mark| escaped(&player_label(&contest.players()[mark])));
    let bots = bots(contest.players());
    let (rules, result, moves) = (rules(game), result(game.status()), moves(game));
    format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]{rules}PB[{x}]PW[{o}]{bots}{result}{more}{moves})\n")
}

fn bots(players: &PerMark<Player>) -> String {
    let is_a_bot = |mark: &Mark| matches!(players[*mark], Player::Bot(_));
    let sides = String::from_iter(Mark::BOTH.into_iter().filter(is_a_bot).map(colour));
    if sides.is_empty() {
        return String::new();
    }
    format!("{BOTS}[{sides}]")
}

fn rules(game: &Game) -> String {
    let rules = game.rules();
    let size = match (rules.size().width(), rules.size().height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let (length, first) = (rules.line_length(), colour(rules.first()));
    format!("SZ[{size}]{LINE_LENGTH}[{length}]PL[{first}]")
}

fn result(status: &Status) -> String {
    let (winner, how) = match *status {
        Status::NotFinished => return String::new(),
        Status::Draw => return "RE[0]".to_owned(),
        Status::Victory { winner, .. } => (winner, ""),
        Status::Conceded { winner, by } => match by {
            Concession::Resignation => (winner, "R"),
            Concession::Absence | Concession::Forfeit => (winner, "F"),
            Concession::Time => (winner, "T"),
        },
    };
    format!("RE[{}+{how}]", colour(winner))
}

fn moves(game: &Game) -> String {
    let (mut text, mut mark) = (String::new(), game.rules().first());
    for (index, cell) in game.moves().iter().enumerate() {
        if index % MOVES_TO_A_LINE == 0 {
            text.push('\n');
        }
        let (column, row) = (column_letter(cell.column()), column_letter(cell.row()));
        text += &format!(";{}[{column}{row}]", colour(mark));
        mark = mark.other();
    }
    text
}

/// SGF's letter for a mark.
pub(super) fn colour(mark: Mark) -> char {
    match mark {
        Mark::X => 'B',
        Mark::O => 'W',
    }
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

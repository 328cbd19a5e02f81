//! A tournament for programs: a line for each game, and one for the standings.

use serde::Serialize;

use crate::adapters::bots::Forfeit;
use crate::adapters::json::status_word;
use crate::adapters::notation::{mark_symbol, player_label, rows};
use crate::adapters::wording::printable;
use crate::entities::{Game, PerMark, Player};
use crate::tournament::{Entry, Tally};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Line<'a> {
    Game {
        number: u64,
        x: String,
        o: String,
        status: &'static str,
        winner: Option<char>,
        board: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        forfeit: Option<Why<'a>>,
    },
    Standings {
        players: Vec<Standing>,
    },
}

#[derive(Serialize)]
struct Why<'a> {
    name: &'a str,
    reason: &'static str,
    why: String,
    stderr: &'a str,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    wins: u32,
    draws: u32,
    losses: u32,
    forfeits: u32,
}

pub fn game(
    number: u64,
    players: &PerMark<Player>,
    game: &Game,
    forfeit: Option<&Forfeit>,
) -> String {
    encode(&Line::Game {
        number,
        x: player_label(&players.x),
        o: player_label(&players.o),
        status: status_word(game.status()),
        winner: game.status().winner().map(mark_symbol),
        board: rows(game.board()),
        forfeit: forfeit.map(|forfeit| Why {
            name: forfeit.name.as_str(),
            reason: forfeit.fault.word(),
            why: forfeit.fault.to_string(),
            stderr: &forfeit.stderr,
        }),
    })
}

pub fn standings(players: &[Player], standings: &[(Entry, Tally)]) -> String {
    let players = standings.iter().map(|(entry, tally)| Standing {
        name: player_label(&players[*entry]),
        wins: tally.wins(),
        draws: tally.draws,
        losses: tally.losses,
        forfeits: tally.forfeits,
    });
    encode(&Line::Standings {
        players: players.collect(),
    })
}

/// JSON may hold characters that would steer a terminal. Escaped, they are the same to a program.
fn encode(line: &Line) -> String {
    let escape = |character: char| match character.to_string() {
        text if printable(&text) == text => text,
        text => String::from_iter(text.encode_utf16().map(|unit| format!("\\u{unit:04x}"))),
    };
    let json = serde_json::to_string(line).unwrap_or_default();
    String::from_iter(json.chars().map(escape)) + "\n"
}

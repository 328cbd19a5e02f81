//! A review as JSON: a line for each move, and then one for the game.

use serde::Serialize;

use crate::adapters::json::status_word;
use crate::adapters::notation::mark_symbol;
use crate::adapters::wording::notes::value_word;
use crate::analysis::ReviewedMove;
use crate::entities::Game;

#[derive(Serialize)]
#[serde(untagged)]
enum Line {
    Move {
        game: usize,
        r#move: usize,
        mark: char,
        position: usize,
        before: &'static str,
        after: &'static str,
        better: Option<usize>,
    },
    Game {
        game: usize,
        status: &'static str,
        winner: Option<char>,
    },
}

pub fn report(number: usize, game: &Game, moves: &[ReviewedMove]) -> String {
    let moves = (1..).zip(moves).map(|(r#move, it)| Line::Move {
        game: number,
        r#move,
        mark: mark_symbol(it.mark),
        position: it.position.number(),
        before: value_word(it.before),
        after: value_word(it.after),
        // Programs are given only what is proved, and never a guess.
        better: it
            .better
            .filter(|_| it.is_mistake())
            .map(|better| better.position.number()),
    });
    let result = Line::Game {
        game: number,
        status: status_word(game.status()),
        winner: game.status().winner().map(mark_symbol),
    };
    let encode = |line| serde_json::to_string(&line).unwrap_or_default() + "\n";
    moves.chain([result]).map(encode).collect()
}

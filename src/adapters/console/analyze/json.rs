//! Findings as JSON.

use serde::Serialize;
use serde_json::json;

use super::text::why_impossible;
use crate::adapters::json::status_word;
use crate::adapters::notation::{mark_symbol, rows};
use crate::adapters::wording::notes::value_word;
use crate::analysis::{Finding, Verdict};
use crate::entities::{Board, Position, Status};

#[derive(Default, Serialize)]
struct Report {
    board: String,
    status: &'static str,
    winner: Option<char>,
    to_move: Option<char>,
    value: Option<&'static str>,
    best: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
}

#[derive(Serialize)]
struct Move {
    position: usize,
    value: &'static str,
    r#in: Option<usize>,
}

pub fn report(board: &Board, finding: &Finding, quick: bool) -> String {
    let mut report = Report {
        board: rows(board),
        moves: (!quick).then(Vec::new),
        ..Report::default()
    };
    match finding {
        Finding::Impossible(why) => {
            report.status = "impossible";
            report.why = Some(why_impossible(*why, board));
        }
        Finding::Over(game) => {
            report.status = status_word(game.status());
            report.winner = game.status().winner().map(mark_symbol);
        }
        Finding::Open(outlook) => {
            report.status = status_word(&Status::NotFinished);
            report.to_move = Some(mark_symbol(outlook.to_move));
            report.value = Some(value_word(outlook.value));
            report.best = outlook.best.map(Position::number);
            report.moves = (!quick).then(|| outlook.moves.iter().copied().map(rated).collect());
        }
    }
    serde_json::to_string(&report).unwrap_or_default()
}

pub fn fault(line: u64, error: &str) -> String {
    json!({ "error": error, "line": line }).to_string()
}

fn rated((position, verdict): (Position, Verdict)) -> Move {
    let distance = match verdict {
        Verdict::Win(moves) | Verdict::Loss(moves) => Some(moves),
        Verdict::Draw => None,
    };
    Move {
        position: position.number(),
        value: value_word(Some(verdict.value())),
        r#in: distance,
    }
}

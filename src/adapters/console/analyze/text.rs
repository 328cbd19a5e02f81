//! Findings in words.

use clap::builder::styling::{AnsiColor, Style};

use crate::adapters::console::grid;
use crate::adapters::notation::{BadBoard, LONGEST_LINE, mark_symbol};
use crate::adapters::wording;
use crate::analysis::{Finding, Impossible, Outlook, Value, Verdict};
use crate::entities::{Board, Position, Refusal, Size};

const KEY: &str = "Key: W wins, L loses, D draws. The number counts both sides' moves to the end.";
const UNRATED: &str = "There was no time to rate every move; a longer --time may allow it.";

pub fn report(board: &Board, finding: &Finding, quick: bool) -> String {
    let (drawing, words) = match finding {
        Finding::Impossible(why) => (
            rated_board(board, &[]),
            format!("Impossible: {}", why_impossible(*why, board)),
        ),
        Finding::Over(game) => match game.status().winner() {
            Some(winner) => (
                grid::board(game),
                format!("{} has won.", mark_symbol(winner)),
            ),
            None => (grid::board(game), "The game is a draw.".to_owned()),
        },
        Finding::Open(outlook) => (rated_board(board, &outlook.moves), summary(outlook, quick)),
    };
    format!("{drawing}\n\n{words}\n")
}

fn rated_board(board: &Board, moves: &[(Position, Verdict)]) -> String {
    grid::ruled(board.size(), |position| {
        let verdict = moves
            .iter()
            .find(|(rated, _)| *rated == position)
            .map(|(_, verdict)| verdict);
        match (board.mark_at(position), verdict) {
            (Some(mark), _) => (mark_symbol(mark).to_string(), grid::style_of(mark)),
            (_, Some(Verdict::Win(moves))) => (format!("W{moves}"), AnsiColor::Green.on_default()),
            (_, Some(Verdict::Loss(moves))) => (format!("L{moves}"), Style::new().dimmed()),
            (_, Some(Verdict::Draw)) => ("D".to_owned(), Style::new()),
            (None, None) => grid::free_cell(position),
        }
    })
}

fn summary(outlook: &Outlook, quick: bool) -> String {
    let value = match outlook.value {
        Some(Value::Win) => "wins with best play.",
        Some(Value::Draw) => "draws with best play.",
        Some(Value::Loss) => "loses with best play.",
        None => "time ran out; a longer --time may give the value.",
    };
    let best = outlook
        .best
        .map(|best| format!(" Best move: {}.", wording::cell(best)))
        .unwrap_or_default();
    let key = if !outlook.moves.is_empty() {
        format!("\n{KEY}")
    } else if outlook.value.is_some() && !quick {
        format!("\n{UNRATED}")
    } else {
        String::new()
    };
    format!(
        "{} to move, and {value}{best}{key}",
        mark_symbol(outlook.to_move)
    )
}

pub fn why_impossible(why: Impossible, board: &Board) -> String {
    match why {
        Impossible::TooMany(mark) => format!(
            "{} has too many marks for a game that {} started (--first says who did).",
            mark_symbol(mark),
            mark_symbol(board.rules().first())
        ),
        Impossible::PlayedOn => "play went on after a line was complete.".to_owned(),
    }
}

pub fn bad_line(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLong => {
            format!("the line is over {LONGEST_LINE} bytes; give one board to a line")
        }
        _ => "the line is not UTF-8 text; save it as UTF-8".to_owned(),
    }
}

pub fn bad_board(fault: BadBoard) -> String {
    let (least, most) = Size::SIDES.into_inner();
    match fault {
        BadBoard::Symbol(symbol) => {
            format!("{symbol:?} is not a cell; use X, O, and . for an empty one")
        }
        BadBoard::Shape => {
            format!(
                "give equal rows joined by /, as in XO./.X./..., with {least} to {most} rows and columns"
            )
        }
        BadBoard::LineLength(length, rules) => wording::line_does_not_fit(length, rules),
    }
}

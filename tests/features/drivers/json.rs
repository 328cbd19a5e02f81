//! Drives the real binary with `--output json`.

use anyhow::{Result, bail};
use serde_json::{Value, from_value};
use tictactoe::adapters::notation::read_mark;
use tictactoe::boundaries::Why;
use tictactoe::entities::{PerMark, Refusal, Score};

use super::typist::run_binary;
use crate::driver::Table;
use crate::view::{Outcome, View};

pub fn replay(table: &Table, lines: &[Vec<u8>]) -> Result<(View, usize)> {
    let (mut view, mut asked) = (View::default(), 0);
    let (output, exit) = run_binary(table, lines, "json")?;
    for line in output.lines() {
        asked += usize::from(hear(&mut view, line)?["event"] == "asked");
    }
    view.exit = Some(exit);
    Ok((view, asked))
}

/// Brings a view up to date with one line of JSON, and returns the event.
pub fn hear(view: &mut View, line: &str) -> Result<Value> {
    let event: Value = serde_json::from_str(line)?;
    let text = |field: &str| event[field].as_str().unwrap_or_default().to_owned();
    let mark = |field: &str| read_mark(&text(field));
    let count = |field: &str| from_value(event[field].clone());
    view.transcript += &format!("{line}\n");
    view.go_past_the_question();
    if event["board"].is_string() {
        view.board = text("board");
    }
    if event["board"].is_string() || ["hinted", "rejected"].contains(&text("event").as_str()) {
        view.forget_the_last_answer();
    }
    match text("event").as_str() {
        "started" => {
            view.begin(PerMark {
                x: text("x"),
                o: text("o"),
            });
            view.turn = mark("to_move");
        }
        "asked" => (view.question, view.turn) = (Some(text("for")), mark("mark")),
        "moved" => view.turn = mark("to_move"),
        "undone" => {
            view.turn = mark("to_move");
            view.forget_the_result();
        }
        "help" => view.shows_help = true,
        "hinted" => view.hint = Some((from_value(event["position"].clone())?, why(&text("why"))?)),
        "rejected" => view.refusal = Some(refusal(&text("reason"))?),
        "ended" => {
            view.turn = None;
            view.outcome = Some(mark("winner").map_or(Outcome::Draw, Outcome::WonBy));
            view.winning_line = from_value(event["cells"].clone())?;
        }
        "waiting" => view.is_waiting = true,
        "opponent_left" => view.opponent_is_away = true,
        "opponent_back" => view.opponent_is_away = false,
        "score" => {
            let wins = PerMark {
                x: count("x")?,
                o: count("o")?,
            };
            view.score = Some(Score {
                wins,
                draws: count("draws")?,
            });
        }
        _ => {}
    }
    Ok(event)
}

fn refusal(reason: &str) -> Result<Refusal> {
    Ok(match reason {
        "taken" => Refusal::Taken,
        "not_your_turn" => Refusal::NotYourTurn,
        "off_board" => Refusal::OffBoard,
        "nothing_to_undo" => Refusal::NothingToUndo,
        "game_over" => Refusal::GameOver,
        "not_allowed" => Refusal::NotAllowed,
        "too_soon" => Refusal::TooSoon,
        "unknown_code" => Refusal::UnknownCode,
        "unreadable" => Refusal::Unreadable,
        "too_long" => Refusal::TooLong,
        "bad_name" => Refusal::BadName,
        _ => bail!("The game gave the reason {reason:?}, which no step knows."),
    })
}

fn why(word: &str) -> Result<Why> {
    Ok(match word {
        "win" => Why::Win,
        "block" => Why::Block,
        "fork" => Why::Fork,
        "stop_fork" => Why::StopFork,
        "leads_to_win" => Why::LeadsToWin,
        "holds_draw" => Why::HoldsDraw,
        "delays_loss" => Why::DelaysLoss,
        "best_guess" => Why::BestGuess,
        _ => bail!("The game gave the hint {word:?}, which no step knows."),
    })
}

//! Drives the real binary with `--output json`.

use anyhow::{Result, bail};
use serde_json::{Value, from_value};
use tictactoe::adapters::notation::read_mark;
use tictactoe::boundaries::Why;
use tictactoe::entities::{PerMark, Refusal, Score};
use tictactoe::online::{AnyRefusal, OnlineRefusal};

use super::binary::Binary;
use super::typist::Sitting;
use crate::driver::Table;
use crate::view::{Outcome, View};

struct Json(Binary);

pub fn open(table: &Table) -> Result<Box<dyn Sitting>> {
    Ok(Box::new(Json(Binary::start(table, "json")?)))
}

impl Sitting for Json {
    fn type_line(&mut self, line: &[u8]) -> Result<()> {
        self.0.type_line(line)
    }

    fn listen(&mut self, view: &mut View) -> Result<()> {
        let output = self.0.read(view, ends_in_a_question)?;
        output
            .lines()
            .try_for_each(|line| hear(view, line).map(drop))
    }
}

fn ends_in_a_question(output: &str) -> bool {
    let last = output.lines().last().unwrap_or_default();
    output.ends_with('\n') && last.contains(r#""event":"asked""#)
}

/// Brings a view up to date with one line of JSON, and returns the event.
pub fn hear(view: &mut View, line: &str) -> Result<Value> {
    let event: Value = serde_json::from_str(line)?;
    let text = |field: &str| event[field].as_str().unwrap_or_default().to_owned();
    let mark = |field: &str| read_mark(&text(field));
    let count = |field: &str| from_value(event[field].clone());
    view.transcript += &format!("{line}\n");
    view.go_past_the_question();
    if event["event"] == "started" {
        view.keep_the_finished_game();
    }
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
            // The old score is out of date, and the new one follows.
            (view.turn, view.score) = (None, None);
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

fn refusal(reason: &str) -> Result<AnyRefusal> {
    Ok(match reason {
        "taken" => Refusal::Taken.into(),
        "not_your_turn" => Refusal::NotYourTurn.into(),
        "off_board" => Refusal::OffBoard.into(),
        "nothing_to_undo" => Refusal::NothingToUndo.into(),
        "game_over" => Refusal::GameOver.into(),
        "not_allowed" => Refusal::NotAllowed.into(),
        "too_soon" => OnlineRefusal::TooSoon.into(),
        "unknown_code" => OnlineRefusal::UnknownCode.into(),
        "unreadable" => Refusal::Unreadable.into(),
        "too_long" => Refusal::TooLong.into(),
        "bad_name" => Refusal::BadName.into(),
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

//! All that the page shows, in one message. Its shape is private to the page: see `page/news.js`.

use serde_json::{Map, Value, json};

use crate::adapters::json::refusal_word;
use crate::adapters::notation::{
    action_word, code_text, concession_word, level_word, mark_symbol, player_label, rows,
};
use crate::adapters::storage::sgf;
use crate::adapters::wording::{instead, reason};
use crate::analysis::Oversight;
use crate::boundaries::{Event, Found, Intent, LosingMove, Task};
use crate::entities::{Mark, Player, Position, Refusal, Rules, Size, Status};
use crate::online::host::{Seating, View};
use crate::online::{Invitation, OnlineEvent, Presence, Wish};

/// What an event tells a page that its view does not show.
#[derive(Clone, Copy, Debug)]
pub enum Remark {
    /// The page's word for what has gone wrong.
    Problem(&'static str),
    /// Try again has gone back to just before this move.
    Retried(LosingMove),
}

impl Remark {
    pub fn on(event: &OnlineEvent) -> Option<Self> {
        match event {
            OnlineEvent::Unseated => Some(Self::Problem("unseated")),
            OnlineEvent::Match(Event::Retried { losing_move, .. }) => {
                Some(Self::Retried(*losing_move))
            }
            _ => event.refusal().map(refusal_word).map(Self::Problem),
        }
    }
}

/// Whether to hold a state back for the next. On 3x3 the losing move is found at once, so a loss
/// and its explanation go out as one change.
pub fn is_worth_waiting_for(view: &View) -> bool {
    view.awaited == Some(Task::Review) && view.contest.game().board().size() == Size::default()
}

/// The state of a page: its table, what it waits for, what its link leads to, and what went wrong.
pub fn page_state(
    view: Option<View>,
    wish: Option<Wish>,
    invitation: Option<Invitation>,
    remark: Option<Remark>,
) -> String {
    let state = json!({
        "event": "state",
        "game": view.as_ref().map(game),
        "waiting": wish.and_then(waiting),
        "invitation": invitation.map(|invitation| {
            json!({"name": player_label(&invitation.player), "rules": rules_of(invitation.rules)})
        }),
        "refusal": match remark {
            Some(Remark::Problem(word)) => Some(word),
            Some(Remark::Retried(_)) | None => None,
        },
        "retried": match remark {
            Some(Remark::Retried(it)) => Some(json!({"played": it.played.number(), "isProved": it.is_proved})),
            Some(Remark::Problem(_)) | None => None,
        },
    });
    state.to_string()
}

fn waiting(wish: Wish) -> Option<Value> {
    match wish {
        Wish::Search(rules) => Some(json!({"rules": rules_of(rules)})),
        Wish::Invite(rules, code) => {
            Some(json!({"rules": rules_of(rules), "code": code_text(code)}))
        }
        Wish::Join(_) => None,
    }
}

fn game(view: &View) -> Value {
    let game = view.contest.game();
    json!({
        "kind": match view.seating {
            Seating::Apart => "apart",
            Seating::Together => "together",
            Seating::Computer => "computer",
        },
        "goesOn": view.goes_on,
        "isAboutToGoOn": view.is_about_to_go_on,
        "board": rows(game.board()),
        "win": game.rules().line_length(),
        "last": game.moves().last().map(|last| last.number()),
        "players": {"X": player(view, Mark::X), "O": player(view, Mark::O)},
        "draws": view.contest.score().draws,
        "mine": mark_symbol(view.mark),
        "theirs": mark_symbol(view.mark.other()),
        "turn": game.to_move().map(mark_symbol),
        "isMyTurn": game.to_move().is_some_and(|mark| view.plays(mark)),
        "hasSwapped": view.has_just_swapped(),
        "result": game.is_over().then(|| result(game.status(), |mark| view.plays(mark))),
        "record": game.is_over().then(|| sgf::write_game(view.contest)),
        "may": may(view),
        "awaitsHint": view.awaited == Some(Task::Hint),
        "awaitsRetry": view.awaited == Some(Task::Retry),
        "hint": hint(view),
        "mistake": mistake(view),
        "oversight": oversight(view),
        "secondsLeft": view.time_left.map(|time| time.as_secs_f64()),
        "awaitsOpponent": view.awaits_opponent,
        "mayLeave": view.may_leave,
        "isAskedIfHere": view.is_asked_if_here,
        "grace": view.grace.as_secs(),
    })
}

fn player(view: &View, mark: Mark) -> Value {
    let player = &view.contest.players()[mark];
    json!({
        "name": player_label(player),
        "level": match player {
            Player::Computer(level) => Some(level_word(*level)),
            Player::Person(_) | Player::Bot(_) => None,
        },
        "wins": view.contest.score().wins[mark],
        "away": view.presence[mark].is_away(),
        "wantsRematch": view.presence[mark] == Presence::WantsRematch,
    })
}

/// For each button, whether it works (`yes`), is dimmed (`later`) or is not shown (`no`).
fn may(view: &View) -> Map<String, Value> {
    let yes_or_no = |may| if may { "yes" } else { "no" };
    let mut buttons = Map::new();
    buttons.insert("claim".into(), yes_or_no(view.may_claim).into());
    buttons.insert("review".into(), yes_or_no(view.may_review()).into());
    for intent in Intent::COMMANDS {
        let Some(word) = action_word(intent) else {
            continue;
        };
        let answer = match view.offers(intent) {
            Ok(()) => "yes",
            Err(refusal) if stays_in_place(intent, refusal) => "later",
            Err(_) => "no",
        };
        buttons.insert(word.into(), answer.into());
    }
    buttons
}

/// A button that would come and go with each move is dimmed instead. Pressing it says why.
fn stays_in_place(intent: &Intent, refusal: Refusal) -> bool {
    let is_a_hint_out_of_turn = *intent == Intent::Hint && refusal == Refusal::NotYourTurn;
    let is_undo = *intent == Intent::Undo && refusal != Refusal::NotAllowed;
    is_a_hint_out_of_turn || is_undo
}

fn hint(view: &View) -> Option<Value> {
    let Found::Advice(advice) = view.found? else {
        return None;
    };
    Some(json!({"best": advice.position.number(), "why": reason(advice.why)}))
}

fn mistake(view: &View) -> Option<Value> {
    let Found::Mistake(mistake) = view.found? else {
        return None;
    };
    let (best, effect) = instead(mistake, Some(view.contest.game()));
    Some(json!({"played": mistake.played.number(), "best": best.number(), "wouldHave": effect}))
}

fn oversight(view: &View) -> Option<Value> {
    let (kind, cells) = match view.oversight()? {
        Oversight::MissedWin(cell) => ("missedWin", numbers(&[cell])),
        Oversight::NotBlocked(cell) => ("notBlocked", numbers(&[cell])),
        Oversight::TwoThreats(first, second) => ("twoThreats", numbers(&[first, second])),
    };
    Some(json!({"kind": kind, "cells": cells}))
}

fn numbers(cells: &[Position]) -> Vec<usize> {
    Vec::from_iter(cells.iter().map(|cell| cell.number()))
}

fn result(status: &Status, is_mine: impl Fn(Mark) -> bool) -> Value {
    json!({
        "outcome": status.winner().map_or("tie", |winner| if is_mine(winner) { "won" } else { "lost" }),
        "winner": status.winner().map(mark_symbol),
        "loser": status.winner().map(|winner| mark_symbol(winner.other())),
        "cells": numbers(status.cells()),
        "by": match *status {
            Status::Conceded { by, .. } => Some(concession_word(by)),
            _ => None,
        },
    })
}

fn rules_of(rules: Rules) -> Value {
    let size = rules.size();
    json!({"width": size.width(), "height": size.height(), "win": rules.line_length()})
}

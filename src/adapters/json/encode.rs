use serde::Serialize;

use crate::adapters::notation::{
    code_text, concession_word, mark_symbol, player_label, rows, token_text,
};
use crate::adapters::wording;
use crate::boundaries::{Event, Question, Why};
use crate::entities::{Position, Refusal, Status};
use crate::online::{AnyRefusal, OnlineEvent, OnlineRefusal};

/// The published shape of each event. It is kept apart from [`Event`], which is free to change.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Line {
    Started {
        x: String,
        o: String,
        board: String,
        win: usize,
        to_move: Option<char>,
        #[serde(skip_serializing_if = "Option::is_none")]
        last: Option<usize>,
        first: char,
        moves: Vec<usize>,
    },
    Asked {
        r#for: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        mark: Option<char>,
    },
    Help {
        text: String,
    },
    Moved {
        mark: char,
        position: usize,
        board: String,
        to_move: Option<char>,
    },
    Hinted {
        position: usize,
        why: &'static str,
    },
    Undone {
        board: String,
        to_move: Option<char>,
    },
    Rejected {
        reason: &'static str,
    },
    Ended {
        status: &'static str,
        winner: Option<char>,
        cells: Vec<usize>,
        board: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<&'static str>,
    },
    Score {
        x: u32,
        o: u32,
        draws: u32,
    },
    Board {
        board: String,
        to_move: Option<char>,
        x: u32,
        o: u32,
        draws: u32,
    },
    Waiting {
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String>,
    },
    Saved {
        file: String,
    },
    NotSaved {
        why: String,
    },
    Cancelled,
    Seated {
        mark: char,
        token: String,
    },
    Unseated,
    OpponentLeft,
    OpponentBack,
    RematchOffered,
}

/// An event as one line of JSON, or `None` for one that programs are not sent.
pub fn encode(event: &Event) -> Option<String> {
    let line = match event {
        Event::Started { players, game } => Line::Started {
            x: player_label(&players.x),
            o: player_label(&players.o),
            board: rows(game.board()),
            win: game.rules().line_length(),
            to_move: game.to_move().map(mark_symbol),
            last: game.moves().last().map(|last| last.number()),
            first: mark_symbol(game.rules().first()),
            moves: numbers(game.moves()),
        },
        Event::Asked(question) => asked(question),
        Event::Helped(question) => Line::Help {
            text: wording::help(question),
        },
        Event::Moved {
            mark,
            position,
            game,
            ..
        } => Line::Moved {
            mark: mark_symbol(*mark),
            position: position.number(),
            board: rows(game.board()),
            to_move: game.to_move().map(mark_symbol),
        },
        Event::Hinted(advice) => Line::Hinted {
            position: advice.position.number(),
            why: why_word(advice.why),
        },
        // A program that wants to know where it went wrong has `analyze`.
        Event::Reviewed { .. } | Event::Retried { .. } => return None,
        // A program hears that the game has ended. The bot's author is told why, in words.
        Event::Forfeited { .. } => return None,
        Event::Saved(file) => Line::Saved { file: file.clone() },
        Event::NotSaved(why) => Line::NotSaved { why: why.clone() },
        Event::NowhereToSave => Line::Rejected {
            reason: refusal_word(Refusal::NotAllowed),
        },
        Event::Undone(game) => Line::Undone {
            board: rows(game.board()),
            to_move: game.to_move().map(mark_symbol),
        },
        Event::Rejected(refusal) => Line::Rejected {
            reason: refusal_word(*refusal),
        },
        Event::Ended { game, .. } => Line::Ended {
            status: status_word(game.status()),
            by: match game.status() {
                Status::Conceded { by, .. } => Some(concession_word(*by)),
                _ => None,
            },
            winner: game.status().winner().map(mark_symbol),
            cells: numbers(game.status().cells()),
            board: rows(game.board()),
        },
        Event::Shown { game, score, .. } => Line::Board {
            board: rows(game.board()),
            to_move: game.to_move().map(mark_symbol),
            x: score.wins.x,
            o: score.wins.o,
            draws: score.draws,
        },
        Event::Scored { score, .. } => Line::Score {
            x: score.wins.x,
            o: score.wins.o,
            draws: score.draws,
        },
    };
    serde_json::to_string(&line).ok()
}

/// The `asked` line for a question.
#[cfg(feature = "bots")]
pub fn encode_question(question: &Question) -> Option<String> {
    serde_json::to_string(&asked(question)).ok()
}

fn numbers(positions: &[Position]) -> Vec<usize> {
    positions.iter().map(|position| position.number()).collect()
}

fn asked(question: &Question) -> Line {
    let (r#for, mark) = match question {
        Question::Name | Question::Opponent(_) => ("name", None),
        Question::Level => ("level", None),
        Question::Mark(_) => ("mark", None),
        Question::Move { mark, .. } => ("move", Some(mark_symbol(*mark))),
        Question::Again => ("again", None),
    };
    Line::Asked { r#for, mark }
}

/// An event of online play as one line of JSON, or `None` for one that programs are not sent.
#[cfg_attr(not(any(feature = "remote", feature = "web")), expect(dead_code))]
pub fn encode_online(event: &OnlineEvent) -> Option<String> {
    let line = match event {
        OnlineEvent::Match(event) => return encode(event),
        OnlineEvent::Refused(refusal) => Line::Rejected {
            reason: refusal_word(*refusal),
        },
        OnlineEvent::Waiting(code) => Line::Waiting {
            code: code.map(code_text),
        },
        OnlineEvent::Cancelled => Line::Cancelled,
        OnlineEvent::Seated(mark, token) => Line::Seated {
            mark: mark_symbol(*mark),
            token: token_text(*token),
        },
        OnlineEvent::Unseated => Line::Unseated,
        OnlineEvent::Left(_) => Line::OpponentLeft,
        OnlineEvent::Back(_) => Line::OpponentBack,
        OnlineEvent::RematchOffered(_) => Line::RematchOffered,
    };
    serde_json::to_string(&line).ok()
}

fn why_word(why: Why) -> &'static str {
    match why {
        Why::Win => "win",
        Why::Block | Why::BlockInVain => "block",
        Why::Fork => "fork",
        Why::StopFork => "stop_fork",
        Why::LeadsToWin => "leads_to_win",
        Why::HoldsDraw => "holds_draw",
        Why::DelaysLoss => "delays_loss",
        Why::BestGuess => "best_guess",
    }
}

/// A status as programs are told it.
pub fn status_word(status: &Status) -> &'static str {
    match status {
        Status::NotFinished => "not_finished",
        Status::Victory { .. } | Status::Conceded { .. } => "victory",
        Status::Draw => "draw",
    }
}

/// A refusal as programs are told it.
pub fn refusal_word(refusal: impl Into<AnyRefusal>) -> &'static str {
    match refusal.into() {
        AnyRefusal::Match(refusal) => match refusal {
            Refusal::Taken => "taken",
            Refusal::OffBoard => "off_board",
            Refusal::NotYourTurn => "not_your_turn",
            Refusal::GameOver => "game_over",
            Refusal::NothingToUndo => "nothing_to_undo",
            Refusal::Unreadable => "unreadable",
            Refusal::TooLate => "too_late",
            Refusal::TooLong => "too_long",
            Refusal::BadName => "bad_name",
            Refusal::Busy => "busy",
            Refusal::NotAllowed => "not_allowed",
        },
        AnyRefusal::Online(refusal) => match refusal {
            OnlineRefusal::NoGame => "no_game",
            OnlineRefusal::NotSaved => "not_saved",
            OnlineRefusal::UnknownToken => "unknown_token",
            OnlineRefusal::UnknownCode => "unknown_code",
            OnlineRefusal::TooSoon => "too_soon",
            OnlineRefusal::Full => "full",
        },
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;
    use crate::entities::{Mark, PerMark, Score};

    #[rstest]
    #[case(
        Event::Started { players: PerMark { x: person("\"R\""), o: person("B") }, game: game_after(&[]) },
        r#"{"event":"started","x":"\"R\"","o":"B","board":".../.../...","win":3,"to_move":"X","first":"X","moves":[]}"#
    )]
    #[case(Event::Asked(Question::Name), r#"{"event":"asked","for":"name"}"#)]
    #[case(
        Event::Asked(Question::Move { player: person("B"), mark: Mark::O, game: game_after(&[1]) }),
        r#"{"event":"asked","for":"move","mark":"O"}"#
    )]
    #[case(
        Event::Moved { player: person("R"), mark: Mark::X, position: cell(6), game: game_after(&[6]) },
        r#"{"event":"moved","mark":"X","position":6,"board":".../..X/...","to_move":"O"}"#
    )]
    #[case(
        Event::Rejected(Refusal::OffBoard),
        r#"{"event":"rejected","reason":"off_board"}"#
    )]
    #[case(
        Event::Ended { players: red_and_blue(), game: game_after(FIRST_WINS) },
        r#"{"event":"ended","status":"victory","winner":"X","cells":[1,2,3],"board":"XXX/OO./..."}"#
    )]
    #[case(
        Event::Ended { players: red_and_blue(), game: game_after(DRAWN) },
        r#"{"event":"ended","status":"draw","winner":null,"cells":[],"board":"XOX/XOO/OXX"}"#
    )]
    #[case(
        Event::Scored { players: red_and_blue(), score: Score { wins: PerMark { x: 1, o: 2 }, draws: 3 } },
        r#"{"event":"score","x":1,"o":2,"draws":3}"#
    )]
    #[case(Event::Undone(game_after(&[1])), r#"{"event":"undone","board":"X../.../...","to_move":"O"}"#)]
    fn each_event_has_its_line(#[case] event: Event, #[case] line: &str) {
        assert_eq!(encode(&event).as_deref(), Some(line));
    }
}

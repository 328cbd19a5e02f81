//! What the server says, from JSON into reports.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::adapters::json::refusal_word;
use crate::adapters::notation::{read_board, read_code, read_concession, read_label, read_mark};
use crate::entities::{Game, Mark, PerMark, Position, Refusal, Size};
use crate::online::follow::{Reading, Report};
use crate::online::{AnyRefusal, OnlineRefusal};

pub const NONSENSE: &str =
    "the server said something that cannot be so; it may be older than this program";

/// Every reason that the protocol has.
const REFUSALS: [AnyRefusal; 16] = [
    AnyRefusal::Match(Refusal::Taken),
    AnyRefusal::Match(Refusal::OffBoard),
    AnyRefusal::Match(Refusal::NotYourTurn),
    AnyRefusal::Match(Refusal::GameOver),
    AnyRefusal::Match(Refusal::NothingToUndo),
    AnyRefusal::Match(Refusal::Unreadable),
    AnyRefusal::Match(Refusal::TooLong),
    AnyRefusal::Match(Refusal::BadName),
    AnyRefusal::Online(OnlineRefusal::NoGame),
    AnyRefusal::Match(Refusal::Busy),
    AnyRefusal::Online(OnlineRefusal::NotSaved),
    AnyRefusal::Online(OnlineRefusal::UnknownToken),
    AnyRefusal::Online(OnlineRefusal::UnknownCode),
    AnyRefusal::Match(Refusal::NotAllowed),
    AnyRefusal::Online(OnlineRefusal::TooSoon),
    AnyRefusal::Online(OnlineRefusal::Full),
];

/// A public event, with the fields that are needed of it.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Heard {
    Waiting {
        code: Option<String>,
    },
    Seated {
        mark: String,
    },
    Started(Started),
    Moved {
        position: usize,
    },
    Ended {
        winner: Option<String>,
        by: Option<String>,
    },
    Rejected {
        reason: String,
    },
    Clock {
        seconds_left: Option<f64>,
        may_leave: bool,
    },
    OpponentLeft,
    OpponentBack,
    RematchOffered,
    Unseated,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Started {
    x: String,
    o: String,
    board: String,
    win: usize,
    first: String,
    moves: Vec<usize>,
}

/// Remembers what an event leaves out because an earlier one has said it.
#[derive(Debug, Default)]
pub struct Reader {
    mark: Option<Mark>,
    size: Size,
}

impl Reader {
    /// The report in one message, or `None` if it holds nothing that the core needs.
    pub fn read(&mut self, text: &str) -> Result<Option<Report>> {
        let report = match serde_json::from_str(text).ok().context(NONSENSE)? {
            Heard::Waiting { code } => Some(Report::Waiting(code.as_deref().and_then(read_code))),
            Heard::Seated { mark } => {
                self.mark = read_mark(&mark);
                return Ok(None);
            }
            Heard::Started(started) => self.game(started),
            Heard::Moved { position } => Position::numbered(position, self.size).map(Report::Moved),
            Heard::Ended {
                winner: Some(winner),
                by: Some(by),
            } => concession(&winner, &by),
            // Any other ending follows from the moves.
            Heard::Ended { .. } | Heard::Other => return Ok(None),
            Heard::Rejected { reason } => Some(refusal(&reason)?),
            Heard::Clock {
                seconds_left,
                may_leave,
            } => reading(seconds_left, may_leave).map(Report::Clock),
            Heard::OpponentLeft => Some(Report::OpponentLeft),
            Heard::OpponentBack => Some(Report::OpponentBack),
            Heard::RematchOffered => Some(Report::RematchOffered),
            Heard::Unseated => bail!("another connection has taken this seat"),
        };
        Ok(Some(report.context(NONSENSE)?))
    }

    fn game(&mut self, started: Started) -> Option<Report> {
        let first = read_mark(&started.first)?;
        let board = read_board(&started.board, Some(started.win), first).ok()?;
        self.size = board.size();
        let mut moves = Vec::new();
        for number in started.moves {
            moves.push(Position::numbered(number, self.size)?);
        }
        let game = Game::replay(board.rules(), &moves).ok()?;
        if *game.board() != board {
            return None;
        }
        Some(Report::Game {
            mark: self.mark?,
            players: PerMark {
                x: read_label(&started.x).ok()?,
                o: read_label(&started.o).ok()?,
            },
            game,
        })
    }
}

fn concession(winner: &str, by: &str) -> Option<Report> {
    Some(Report::Conceded {
        loser: read_mark(winner)?.other(),
        by: read_concession(by)?,
    })
}

fn reading(seconds_left: Option<f64>, may_leave: bool) -> Option<Reading> {
    match seconds_left {
        _ if may_leave => Some(Reading::NotStarted),
        Some(seconds) => Duration::try_from_secs_f64(seconds).ok().map(Reading::Left),
        None => Some(Reading::NoLimit),
    }
}

fn refusal(reason: &str) -> Result<Report> {
    match REFUSALS.into_iter().find(|it| refusal_word(*it) == reason) {
        // An unreadable message is only ever sent on purpose.
        Some(AnyRefusal::Match(Refusal::Unreadable)) => Ok(Report::CaughtUp),
        Some(refusal) => Ok(Report::Refused(refusal)),
        None => bail!("the server refused, with the reason {reason:.40?}"),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;
    use crate::entities::examples::*;

    fn started(x: &str, board: &str, moves: &[usize]) -> Result<Option<Report>> {
        let mut reader = Reader::default();
        reader.read(r#"{"event":"seated","mark":"O","token":"1"}"#)?;
        let event = json!({
            "event": "started", "x": x, "o": "Blue", "board": board, "win": 3, "first": "X",
            "moves": moves,
        });
        reader.read(&event.to_string())
    }

    #[test]
    fn a_start_is_reported_with_the_mark_that_came_before_it() {
        let expected = Report::Game {
            mark: Mark::O,
            players: red_and_blue(),
            game: game_after(&[5, 1]),
        };
        let report = started("Red", "O../.X./...", &[5, 1]).unwrap();
        assert_eq!(report, Some(expected));
    }

    #[rstest]
    #[case::an_escape_code("\x1b[2J", ".../.../...", &[])]
    #[case::a_cell_twice("Red", ".../.X./...", &[5, 5])]
    #[case::another_board("Red", "X../.../...", &[5])]
    #[case::no_board("Red", "", &[])]
    fn what_cannot_be_true_is_refused(
        #[case] x: &str,
        #[case] board: &str,
        #[case] moves: &[usize],
    ) {
        assert_eq!(started(x, board, moves).unwrap_err().to_string(), NONSENSE);
    }
}

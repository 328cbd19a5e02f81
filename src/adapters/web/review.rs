//! A finished game with a note on each move, and its record, for the page to step through.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::adapters::computer::TimedAnalyst;
use crate::adapters::computer::search::Search;
use crate::adapters::notation::{mark_symbol, rows};
use crate::adapters::storage::sgf;
use crate::adapters::wording::{notes, reason};
use crate::entities::analysis::stages;
use crate::entities::{Game, Match, Position};
use crate::interactors::analysis::{ReviewGame, ReviewedMove};

/// What the page sends. Like its answer, it is no part of the published protocol.
pub const REQUEST: &str = r#"{"action":"review"}"#;
const TIME: Duration = Duration::from_secs(3);

/// Reviews wait for each other, so that they never take all the threads from the computer's moves.
static AT_ONCE: Semaphore = Semaphore::const_new(2);

pub async fn review(contest: Match) -> Option<String> {
    let permit = AT_ONCE.acquire().await.ok()?;
    let work = move || (message(&contest), permit);
    Some(spawn_blocking(work).await.ok()?.0)
}

fn message(contest: &Match) -> String {
    let (game, mut search) = (contest.game(), Search::default());
    let moves = ReviewGame(game).run(&mut TimedAnalyst::new(&mut search, TIME));
    let boards_after = stages(game).into_iter().skip(1);
    let steps = moves.iter().zip(boards_after).map(step);
    let review = json!({
        "event": "review",
        "board": rows(game.board()),
        "steps": Vec::from_iter(steps),
        "start": moves.iter().position(|it| it.lost_the_game).unwrap_or(0),
        "summary": notes::summary(game, &moves, place).join(" "),
        "record": sgf::write_game(contest),
    });
    review.to_string()
}

fn step((reviewed, after): (&ReviewedMove, Game)) -> Value {
    let better = reviewed.better.map(|advice| {
        json!({
            "best": advice.position.number(),
            "why": reason(advice.why),
            "isProved": reviewed.is_mistake(),
        })
    });
    json!({
        "board": rows(after.board()),
        "mark": mark_symbol(reviewed.mark),
        "position": reviewed.position.number(),
        "effect": notes::effect(reviewed),
        "lostTheGame": reviewed.lost_the_game,
        "better": better,
    })
}

/// The page's board has no labels, so it names a cell by what can be counted.
fn place(position: Position) -> String {
    format!("row {}, column {}", position.row(), position.column())
}

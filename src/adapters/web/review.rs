//! A finished game with the worth of each move, for the page to step through.

use serde_json::{Value, json};

use super::queue::REVIEWS;
use crate::adapters::computer::search::Search;
use crate::adapters::computer::{FULL_REVIEW, TimedAnalyst};
use crate::adapters::notation::{mark_symbol, rows};
use crate::adapters::wording::notes::value_word;
use crate::adapters::wording::reason;
use crate::analysis::{ReviewGame, ReviewedMove, stages};
use crate::entities::{Game, Match};

/// What the page sends. Like its answer, it is no part of the published protocol.
pub const REQUEST: &str = r#"{"action":"review"}"#;

pub async fn review(contest: Match) -> Option<String> {
    let size = contest.game().board().size();
    REVIEWS.run(size, move || message(contest.game())).await
}

fn message(game: &Game) -> String {
    let mut search = Search::default();
    let moves = ReviewGame(game).run(&mut TimedAnalyst::new(&mut search, FULL_REVIEW));
    let boards_after = stages(game).into_iter().skip(1);
    let steps = moves.iter().zip(boards_after).map(step);
    let review = json!({
        "event": "review",
        "board": rows(game.board()),
        "steps": Vec::from_iter(steps),
        "start": moves.iter().position(|it| it.lost_the_game).unwrap_or(0),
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
        "before": value_word(reviewed.before),
        "after": value_word(reviewed.after),
        "lostTheGame": reviewed.lost_the_game,
        "better": better,
    })
}

//! What there is to say about one board.

use std::cmp::Reverse;
use std::time::Duration;

use super::retrace::{Impossible, retrace};
use crate::adapters::computer::search::{Budget, Search, Value, Verdict};
use crate::entities::{Board, Game, Mark, Position};

/// A twentieth of the time is kept back, to find a good move if the proof does not finish.
const SHARES_OF_TIME: u32 = 20;

pub enum Finding {
    Impossible(Impossible),
    Over(Game),
    Open(Outlook),
}

pub struct Outlook {
    pub to_move: Mark,
    /// `None` if time ran out.
    pub value: Option<Value>,
    pub best: Option<Position>,
    pub moves: Vec<(Position, Verdict)>,
}

impl Finding {
    pub fn on(board: &Board, search: &mut Search, quick: bool, time: Duration) -> Self {
        let game = match retrace(board) {
            Ok(game) => game,
            Err(why) => return Self::Impossible(why),
        };
        let Some(to_move) = game.to_move() else {
            return Self::Over(game);
        };
        let kept_back = time / SHARES_OF_TIME;
        let budget = Budget::of(time - kept_back);
        let (proved, moves) = if quick {
            (search.solve(&game, &budget), Vec::new())
        } else {
            let moves = search.rate_moves(&game, &budget).unwrap_or_default();
            let best = moves.iter().min_by_key(|(_, verdict)| Reverse(*verdict));
            (
                best.map(|&(position, verdict)| (verdict.value(), position)),
                moves,
            )
        };
        let (value, best) = proved.unzip();
        let best = best.or_else(|| {
            search
                .best_moves(&game, &Budget::of(kept_back))
                .positions
                .first()
                .copied()
        });
        Self::Open(Outlook {
            to_move,
            value,
            best,
            moves,
        })
    }
}

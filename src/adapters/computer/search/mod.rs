//! Looking ahead: which moves win, draw or lose. It knows the entities and a clock, nothing else.
//!
//! `minimax` is the whole idea in twenty lines. `solver` reaches the same answers far sooner, and
//! `estimate` plays the boards that are too big even for that. `docs/search.md` explains each.

mod budget;
mod estimate;
mod geometry;
mod solver;

#[cfg(test)]
mod examples;
#[cfg(test)]
mod minimax;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use budget::Budget;
use solver::{Cells, Prover, Root, TranspositionTable};

use crate::analysis::{Value, Verdict};
use crate::entities::{Game, Position};

/// With no more free cells than this, solving takes microseconds, so the budget is not consulted.
const ALWAYS_SOLVED: usize = 9;
/// With this many free cells and a long line, only a short win can be proved.
const HOPELESS: usize = 60;
/// The solver then gets this part of the time.
const GLANCE: u32 = 25;

/// The moves that a search recommends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// Equally good moves, in ascending order. It is empty only when the game is over.
    pub positions: Vec<Position>,
    /// The value of the game for the side to move, if it was proved.
    pub value: Option<Value>,
}

/// A searcher and its memory. It costs nothing until used, and one can serve games of any rules.
#[derive(Default)]
pub struct Search {
    table: TranspositionTable,
}

/// Asks the solver a question, with the narrowest bit set that holds the board. This is a macro
/// because each width is a type of its own, and a closure cannot be generic.
macro_rules! ask {
    ($search:expr, $game:expr, $budget:expr, $question:ident) => {{
        let (board, mark) = ($game.board(), $game.to_move());
        let prover = Prover {
            table: &mut $search.table,
            budget: $budget,
        };
        mark.and_then(|mark| match board.size().cells() {
            ..=Cells::<1>::CAPACITY => Root::<1>::new(prover, board, mark).$question().ok(),
            cells if cells <= Cells::<2>::CAPACITY => {
                Root::<2>::new(prover, board, mark).$question().ok()
            }
            _ => Root::<6>::new(prover, board, mark).$question().ok(),
        })
    }};
}

impl Search {
    /// The value for the side to move, and a move that keeps it.
    ///
    /// `None` if the budget runs out first or the game is over.
    pub fn solve(&mut self, game: &Game, budget: &Budget) -> Option<(Value, Position)> {
        ask!(self, game, budget, solve)
    }

    /// Every free cell in ascending order, with what it leads to.
    ///
    /// `None` if the budget runs out first or the game is over.
    pub fn rate_moves(&mut self, game: &Game, budget: &Budget) -> Option<Vec<(Position, Verdict)>> {
        ask!(self, game, budget, rate_moves)
    }

    /// The best moves that can be found within the budget: the quickest wins, the draws or the
    /// slowest losses where those can be proved, and otherwise the moves that look best.
    ///
    /// With no time at all it still takes a win in one, or else blocks one. Against two threats,
    /// where every move loses equally soon, it gives only the blocks.
    pub fn best_moves(&mut self, game: &Game, budget: &Budget) -> Choice {
        let Some(mark) = game.to_move() else {
            return Choice::default();
        };
        let for_proof = match game.board().free_positions().count() {
            ..=ALWAYS_SOLVED => Budget::of(Duration::MAX),
            HOPELESS.. if game.rules().line_length() >= 5 => budget.part(GLANCE),
            _ => budget.part(2),
        };
        match ask!(self, game, &for_proof, best_moves) {
            Some(choice) if choice.value != Some(Value::Loss) || !for_proof.is_spent() => choice,
            // Every move keeps a loss, so if the slowest is not known, the one that looks best will do.
            unfinished => Choice {
                positions: estimate::likely_best(game.board(), mark, budget),
                value: unfinished.and_then(|choice| choice.value),
            },
        }
    }
}

//! The way in: turns a move on a real board into a duel.

use std::collections::BTreeSet;

use super::super::budget::Spent;
use super::super::geometry::{self, Symmetries, index};
use super::cells::Cells;
use super::duel::{Duel, Side};
use super::lines::Lines;
use super::proof::Prover;
use super::ranking::ranked;
use crate::entities::{Board, Mark, Position};

/// What a move is meant to achieve. A number limits how many moves the would-be winner may make.
#[derive(Clone, Copy)]
pub enum Goal {
    /// Force a line.
    Win(Option<usize>),
    /// Keep the other side from forcing one.
    Survive(Option<usize>),
}

/// The position that was asked about.
pub struct Root<'a, const W: usize> {
    prover: Prover<'a>,
    board: &'a Board,
    symmetries: Symmetries,
    duel: Duel<W>,
}

impl<'a, const W: usize> Root<'a, W> {
    /// An unfinished board, with `mark` to move.
    pub fn new(prover: Prover<'a>, board: &'a Board, mark: Mark) -> Self {
        let held_by = |mark| {
            let held = Position::all(board.size()).filter(|&at| board.mark_at(at) == Some(mark));
            Cells::from_iter(held.map(index))
        };
        let (own, others) = (held_by(mark), held_by(mark.other()));
        let lines = Lines::from_iter(geometry::lines(board.rules()).map(Cells::from_iter));
        let duel = Duel {
            mover: lines.blocked(others).filled(own),
            waiter: lines.blocked(own).filled(others),
            turn: Side::Attacker,
            limit: None,
        };
        let symmetries = Symmetries::of(board);
        Self {
            prover,
            board,
            symmetries,
            duel,
        }
    }

    /// Whether a move achieves a goal against any reply.
    pub fn achieves(&mut self, position: Position, goal: Goal) -> Result<bool, Spent> {
        // Mirror images ask the same question, so the table answers all but the first.
        let index = index(self.symmetries.representative(position));
        if self.duel.mover.lacking(1).meets(Cells::only(index)) {
            return Ok(true);
        }
        self.prover.budget.check()?;
        (self.duel.turn, self.duel.limit) = match goal {
            Goal::Win(limit) => (Side::Attacker, limit),
            Goal::Survive(limit) => (Side::Defender, limit),
        };
        Ok(self.prover.winner(self.duel.after(index))? == self.duel.turn)
    }

    /// Every move, in ascending order.
    pub fn all_moves(&self) -> Vec<Position> {
        self.board.free_positions().collect()
    }

    /// A few moves with a best one among them. When no line is left, any free cell is a best one.
    pub fn promising_moves(&self) -> Vec<Position> {
        let ranked = self.positions(ranked(&self.duel, Cells::ALL));
        let mut moves = Vec::from_iter(ranked.chain(self.board.free_positions().take(1)));
        let mut seen = BTreeSet::new();
        moves.retain(|&at| seen.insert(self.symmetries.representative(at)));
        moves
    }

    /// The moves that block a threat.
    pub fn blocks(&self) -> Vec<Position> {
        self.positions(self.duel.waiter.lacking(1).indices())
            .collect()
    }

    fn positions(&self, cells: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Position> {
        geometry::positions(cells, self.board.size())
    }
}

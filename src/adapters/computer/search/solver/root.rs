//! The way in: turns a game into duels, and their winners into values and distances.

use super::super::budget::Spent;
use super::super::geometry::{self, Symmetries, index};
use super::super::{Choice, Value, Verdict};
use super::cells::Cells;
use super::duel::{Duel, Side};
use super::lines::Lines;
use super::proof::Prover;
use super::ranking::ranked;
use crate::entities::{Board, Mark, Position};

/// Short wins are looked for first, because a search with no limit can wander straight past them.
const LIMITS: [Option<usize>; 7] = [Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), None];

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

    /// The position's value, and a move that keeps it.
    pub fn solve(&mut self) -> Result<(Value, Position), Spent> {
        let moves = self.promising_moves();
        for limit in LIMITS {
            if let Some(position) = self.find(&moves, Side::Attacker, limit)? {
                return Ok((Value::Win, position));
            }
            match self.find(&moves, Side::Defender, limit)? {
                None => break,
                Some(position) if limit.is_none() => return Ok((Value::Draw, position)),
                Some(_) => {}
            }
        }
        Ok((Value::Loss, moves[0]))
    }

    /// What each free cell leads to.
    pub fn rate_moves(&mut self) -> Result<Vec<(Position, Verdict)>, Spent> {
        let free = self.board.free_positions();
        free.map(|position| Ok((position, self.rate(position)?)))
            .collect()
    }

    /// The best moves. If time runs out once the value is known, some moves that keep it.
    pub fn best_moves(&mut self) -> Result<Choice, Spent> {
        let (value, found) = self.solve()?;
        let free = Vec::from_iter(self.board.free_positions());
        let positions = match value {
            Value::Win => self.quickest_wins(&free).unwrap_or(vec![found]),
            Value::Draw => {
                let holds =
                    |&at: &_| at == found || self.succeeds(at, Side::Defender, None) == Ok(true);
                free.into_iter().filter(holds).collect()
            }
            Value::Loss => self.slowest_losses(free),
        };
        Ok(Choice {
            positions,
            value: Some(value),
        })
    }

    fn rate(&mut self, position: Position) -> Result<Verdict, Spent> {
        let mut moves = 1;
        loop {
            if self.succeeds(position, Side::Attacker, Some(moves))? {
                return Ok(Verdict::Win(2 * moves - 1));
            }
            if !self.succeeds(position, Side::Defender, Some(moves))? {
                return Ok(Verdict::Loss(2 * moves));
            }
            moves += 1;
            // Raising the limit ends only if somebody wins, so a draw has to be ruled out.
            if moves == LIMITS.len()
                && self.succeeds(position, Side::Defender, None)?
                && !self.succeeds(position, Side::Attacker, None)?
            {
                return Ok(Verdict::Draw);
            }
        }
    }

    fn quickest_wins(&mut self, free: &[Position]) -> Result<Vec<Position>, Spent> {
        let (mut wins, mut moves) = (Vec::new(), 0);
        while wins.is_empty() {
            moves += 1;
            wins = self.filter(free, Side::Attacker, Some(moves))?;
        }
        Ok(wins)
    }

    fn slowest_losses(&mut self, mut lasting: Vec<Position>) -> Vec<Position> {
        // Against two threats all moves lose equally soon, but only a block might be got away with.
        let threats = self.duel.waiter.lacking(1);
        lasting.retain(|&at| threats.is_empty() || threats.meets(Cells::only(index(at))));
        for moves in 1.. {
            match self.filter(&lasting, Side::Defender, Some(moves)) {
                Ok(longer) if !longer.is_empty() => lasting = longer,
                _ => break,
            }
        }
        lasting
    }

    /// The moves that `solve` has to try. When no line is left, any free cell will do.
    fn promising_moves(&self) -> Vec<Position> {
        let indices = ranked(&self.duel, Cells::ALL).into_iter();
        let moves = indices.filter_map(|index| Position::numbered(index + 1, self.board.size()));
        moves.chain(self.board.free_positions().take(1)).collect()
    }

    fn find(
        &mut self,
        moves: &[Position],
        side: Side,
        limit: Option<usize>,
    ) -> Result<Option<Position>, Spent> {
        for &position in moves {
            if self.succeeds(position, side, limit)? {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    fn filter(
        &mut self,
        moves: &[Position],
        side: Side,
        limit: Option<usize>,
    ) -> Result<Vec<Position>, Spent> {
        let mut kept = Vec::new();
        for &position in moves {
            if self.succeeds(position, side, limit)? {
                kept.push(position);
            }
        }
        Ok(kept)
    }

    /// Whether a move wins within `limit` moves, for an attacker, or does not lose within them.
    fn succeeds(
        &mut self,
        position: Position,
        side: Side,
        limit: Option<usize>,
    ) -> Result<bool, Spent> {
        // Mirror images ask the same question, so the table answers all but the first.
        let index = index(self.symmetries.representative(position));
        if self.duel.mover.lacking(1).meets(Cells::only(index)) {
            return Ok(true);
        }
        self.prover.budget.check()?;
        (self.duel.turn, self.duel.limit) = (side, limit);
        Ok(self.prover.winner(self.duel.after(index))? == side)
    }
}

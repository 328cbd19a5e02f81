//! Values, distances and best moves, each worked out from questions that have a yes or a no.

use super::super::Choice;
use super::super::budget::Spent;
use super::root::{Goal, Root};
use crate::analysis::{Value, Verdict};
use crate::entities::Position;

/// Wins of up to so many moves are looked for first: a search with no limit can wander past them.
const SHORT: usize = 6;

impl<const W: usize> Root<'_, W> {
    /// The position's value, and a move that keeps it.
    pub fn solve(&mut self) -> Result<(Value, Position), Spent> {
        let moves = self.promising_moves();
        for limit in (1..=SHORT).map(Some).chain([None]) {
            if let Some(position) = self.find(&moves, Goal::Win(limit))? {
                return Ok((Value::Win, position));
            }
            match self.find(&moves, Goal::Survive(limit))? {
                None => break,
                Some(position) if limit.is_none() => return Ok((Value::Draw, position)),
                Some(_) => {}
            }
        }
        Ok((Value::Loss, moves[0]))
    }

    /// What each free cell leads to.
    pub fn rate_moves(&mut self) -> Result<Vec<(Position, Verdict)>, Spent> {
        let moves = self.all_moves().into_iter();
        moves.map(|at| Ok((at, self.rate(at)?))).collect()
    }

    /// The best moves. If time runs out once the value is known, some moves that keep it.
    pub fn best_moves(&mut self) -> Result<Choice, Spent> {
        let (value, found) = self.solve()?;
        let positions = match value {
            Value::Win => self.quickest_wins().unwrap_or(vec![found]),
            Value::Draw => self.draws(found),
            Value::Loss => self.slowest_losses(),
        };
        let value = Some(value);
        Ok(Choice { positions, value })
    }

    /// The distance to the end is the lowest limit within which somebody wins.
    fn rate(&mut self, position: Position) -> Result<Verdict, Spent> {
        let mut limit = 1;
        loop {
            if self.achieves(position, Goal::Win(Some(limit)))? {
                return Ok(Verdict::Win(2 * limit - 1));
            }
            if !self.achieves(position, Goal::Survive(Some(limit)))? {
                return Ok(Verdict::Loss(2 * limit));
            }
            // Raising the limit would never end in a drawn game, so that has to be ruled out once.
            if limit == SHORT
                && self.achieves(position, Goal::Survive(None))?
                && !self.achieves(position, Goal::Win(None))?
            {
                return Ok(Verdict::Draw);
            }
            limit += 1;
        }
    }

    fn quickest_wins(&mut self) -> Result<Vec<Position>, Spent> {
        let (mut wins, mut limit) = (Vec::new(), 0);
        while wins.is_empty() {
            limit += 1;
            wins = self.filter(&self.all_moves(), Goal::Win(Some(limit)))?;
        }
        Ok(wins)
    }

    fn draws(&mut self, known: Position) -> Vec<Position> {
        let mut moves = self.all_moves();
        moves.retain(|&at| at == known || self.achieves(at, Goal::Survive(None)) == Ok(true));
        moves
    }

    fn slowest_losses(&mut self) -> Vec<Position> {
        // Against two threats all moves lose equally soon, but one that blocks neither looks blind.
        let mut lasting = self.blocks();
        if lasting.is_empty() {
            lasting = self.all_moves();
        }
        for limit in 1.. {
            match self.filter(&lasting, Goal::Survive(Some(limit))) {
                Ok(longer) if !longer.is_empty() => lasting = longer,
                _ => break,
            }
        }
        lasting
    }

    fn find(&mut self, moves: &[Position], goal: Goal) -> Result<Option<Position>, Spent> {
        for &position in moves {
            if self.achieves(position, goal)? {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    fn filter(&mut self, moves: &[Position], goal: Goal) -> Result<Vec<Position>, Spent> {
        let mut kept = Vec::new();
        for &position in moves {
            if self.achieves(position, goal)? {
                kept.push(position);
            }
        }
        Ok(kept)
    }
}

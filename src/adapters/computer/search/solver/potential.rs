//! The Erdős–Selfridge bound, which proves a defence without searching.
//!
//! Weigh a line that lacks `n` cells as 2⁻ⁿ, so that a complete line weighs 1. A defender who always
//! takes the cell with the most weight through it removes at least as much as the attacker's next
//! move adds. So a total below 1 on the defender's turn never reaches 1.

use super::cells::Cells;
use super::duel::{Duel, Side};

/// The weight of a complete line: large enough that the longest line's is a whole number too.
pub const COMPLETE: u32 = 1 << 19;

/// A line's weight, which doubles with each mark on it.
pub fn weight<const W: usize>(line: Cells<W>) -> u32 {
    COMPLETE >> line.len()
}

/// Whether the attacker's lines weigh too little for any of them to be completed.
pub fn is_too_low<const W: usize>(duel: &Duel<W>) -> bool {
    let total: u32 = duel.attack().iter().map(weight).sum();
    match duel.turn {
        Side::Defender => total < COMPLETE,
        // The attacker's move doubles the total at most.
        Side::Attacker => 2 * total < COMPLETE,
    }
}

#[cfg(test)]
mod tests {
    use super::super::lines::lines;
    use super::*;

    #[test]
    fn a_fork_can_be_stopped_only_by_moving_first() {
        let (fork, none) = (lines(&[&[0, 1], &[0, 2]]), lines(&[]));
        let duel = |mover, waiter, turn| Duel {
            mover,
            waiter,
            turn,
            limit: None,
        };
        assert!(is_too_low(&duel(
            none.clone(),
            fork.clone(),
            Side::Defender
        )));
        assert!(!is_too_low(&duel(fork, none, Side::Attacker)));
    }
}

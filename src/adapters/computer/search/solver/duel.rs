use super::cells::Cells;
use super::lines::Lines;

/// The two parts in a [`Duel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Succeeds only by completing a line.
    Attacker,
    /// Succeeds whenever the attacker does not: a draw will do.
    Defender,
}

impl Side {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A game put as a question with two answers: can the attacker force a line, or not?
#[derive(Clone, Debug)]
pub struct Duel<const W: usize> {
    /// The lines of the side to move.
    pub mover: Lines<W>,
    /// The lines of the side that moves next.
    pub waiter: Lines<W>,
    /// The part of the side to move.
    pub turn: Side,
    /// How many more moves the attacker may make, if there is a limit.
    pub limit: Option<usize>,
}

impl<const W: usize> Duel<W> {
    /// The attacker's lines.
    pub fn attack(&self) -> &Lines<W> {
        match self.turn {
            Side::Attacker => &self.mover,
            Side::Defender => &self.waiter,
        }
    }

    /// The duel after the side to move takes a cell.
    pub fn after(&self, index: usize) -> Self {
        let cell = Cells::only(index);
        let used = usize::from(self.turn == Side::Attacker);
        let mut next = Self {
            mover: self.waiter.blocked(cell),
            waiter: self.mover.filled(cell),
            turn: self.turn.other(),
            limit: self.limit.map(|moves| moves.saturating_sub(used)),
        };
        // A line that lacks more cells than there are moves left is as good as blocked.
        if let Some(moves) = next.limit {
            next.mover.keep(|line| line.len() <= moves);
            next.waiter.keep(|line| line.len() <= moves);
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::super::lines::lines;
    use super::*;

    fn duel(limit: Option<usize>) -> Duel<1> {
        Duel {
            mover: lines(&[&[0, 1], &[2, 3]]),
            waiter: lines(&[&[0, 4], &[5]]),
            turn: Side::Attacker,
            limit,
        }
    }

    #[test]
    fn a_move_passes_the_turn() {
        let next = duel(None).after(0);
        assert_eq!(next.turn, Side::Defender);
        assert_eq!(next.mover, lines(&[&[5]]));
        assert_eq!(next.attack(), &lines(&[&[2, 3], &[1]]));
    }

    #[test]
    fn only_the_attackers_moves_count_towards_the_limit() {
        assert_eq!(duel(Some(3)).after(0).after(1).limit, Some(2));
    }

    #[test]
    fn a_line_too_long_for_the_limit_is_dropped() {
        assert_eq!(duel(Some(2)).after(0).attack(), &lines(&[&[1]]));
    }
}

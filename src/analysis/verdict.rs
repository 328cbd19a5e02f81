use core::cmp::Ordering;

/// How a game ends for the side to move, if both sides play perfectly. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    /// The other side can force a line.
    Loss,
    /// Neither side can force a line.
    Draw,
    /// The side to move can force a line.
    Win,
}

impl Value {
    /// The same ending for the other side.
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// What a move leads to, and how soon. Greater is better: a quicker win, or a slower loss.
///
/// The number counts both sides' moves to the end, this one included, when the winner hurries and
/// the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The mover wins in so many moves.
    Win(usize),
    /// Nobody wins.
    Draw,
    /// The mover loses in so many moves.
    Loss(usize),
}

impl Verdict {
    /// The result without its distance.
    pub fn value(self) -> Value {
        match self {
            Self::Win(_) => Value::Win,
            Self::Draw => Value::Draw,
            Self::Loss(_) => Value::Loss,
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win(moves), Self::Win(other_moves)) => other_moves.cmp(moves),
            (Self::Loss(moves), Self::Loss(other_moves)) => moves.cmp(other_moves),
            _ => self.value().cmp(&other.value()),
        }
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Draw, Loss, Win};
    use super::*;

    #[test]
    fn a_quick_win_is_best_and_a_quick_loss_is_worst() {
        assert!([Loss(2), Loss(4), Draw, Win(3), Win(1)].is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn a_value_is_a_verdict_without_its_distance() {
        let values = [Loss(2), Draw, Win(5)].map(Verdict::value);
        assert_eq!(values, [Value::Loss, Value::Draw, Value::Win]);
    }
}

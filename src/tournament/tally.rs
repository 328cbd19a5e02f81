use alloc::collections::BTreeMap;

use crate::entities::{Mark, Status};

/// A player's place in the list of those who entered, from 0.
pub type Entry = usize;

/// One player's results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games won against each opponent that was ever beaten.
    pub wins_against: BTreeMap<Entry, u32>,
    /// The games drawn.
    pub draws: u32,
    /// The games lost, forfeits included.
    pub losses: u32,
    /// The games lost without a line.
    pub forfeits: u32,
}

impl Tally {
    /// Counts a finished game, in which this player held `mark`.
    pub(crate) fn count(&mut self, status: &Status, mark: Mark, opponent: Entry) {
        match status.winner() {
            None => self.draws += 1,
            Some(winner) if winner == mark => *self.wins_against.entry(opponent).or_default() += 1,
            Some(_) => {
                self.losses += 1;
                if let Status::Conceded { .. } = status {
                    self.forfeits += 1;
                }
            }
        }
    }

    /// The games won.
    pub fn wins(&self) -> u32 {
        self.wins_against.values().sum()
    }

    /// Two for a win and one for a draw, which keeps the count whole.
    pub fn half_points(&self) -> u32 {
        2 * self.wins() + self.draws
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::Concession;
    use crate::entities::examples::*;

    #[test]
    fn a_win_is_worth_two_draws_and_a_forfeit_is_a_loss_too() {
        let mut tally = Tally::default();
        for moves in [FIRST_WINS, SECOND_WINS, DRAWN] {
            tally.count(game_after(moves).status(), Mark::X, 2);
        }
        let given_up = conceded(Concession::Resignation);
        tally.count(given_up.game().status(), Mark::X, 1);

        assert_eq!(tally.wins_against, [(2, 1)].into());
        assert_eq!((tally.draws, tally.losses, tally.forfeits), (1, 2, 1));
        assert_eq!(tally.half_points(), 3);
    }
}

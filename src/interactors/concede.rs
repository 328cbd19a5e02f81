use anyhow::Result;

use super::take_turn::present_result;
use crate::boundaries::{Event, Presenter};
use crate::entities::{Concession, Mark, Match};

/// Gives the game to the other mark.
pub(super) struct Concede {
    pub loser: Mark,
    pub by: Concession,
}

impl Concede {
    /// The holder of this mark gives up of their own accord.
    pub fn resignation(loser: Mark) -> Self {
        let by = Concession::Resignation;
        Self { loser, by }
    }

    /// Presents the result and the score, or that the game was already over.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        match contest.game_mut().concede(self.loser, self.by) {
            Ok(()) => present_result(contest, presenter),
            Err(refusal) => presenter.present(Event::Rejected(refusal)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::expecting;
    use crate::entities::examples::*;
    use crate::entities::{PerMark, Refusal, Score};

    const X_RESIGNS: Concede = Concede {
        loser: Mark::X,
        by: Concession::Resignation,
    };

    #[test]
    fn the_other_mark_wins_whoever_was_to_move() {
        let game = conceded(Concession::Resignation).game().clone();
        let score = Score {
            wins: PerMark { x: 0, o: 1 },
            draws: 0,
        };
        let mut presenter = expecting([
            Event::Ended {
                players: red_and_blue(),
                game,
            },
            Event::Scored {
                players: red_and_blue(),
                score,
            },
        ]);
        X_RESIGNS
            .run(&mut match_after(&[5]), &mut presenter)
            .unwrap();
    }

    #[test]
    fn a_finished_game_cannot_be_given_up() {
        let mut presenter = expecting([Event::Rejected(Refusal::GameOver)]);
        X_RESIGNS
            .run(&mut match_after(DRAWN), &mut presenter)
            .unwrap();
    }
}

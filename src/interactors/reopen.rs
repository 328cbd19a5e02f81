use anyhow::Result;

use super::take_turn::present_score;
use crate::boundaries::{Event, Presenter};
use crate::entities::Match;

/// Takes back the end of a finished game, so that a person can try another move.
pub(super) struct Reopen;

impl Reopen {
    /// Presents the game that is left and the score without its result, or why it stays closed.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        if let Err(refusal) = contest.take_back_turn() {
            return presenter.present(Event::Rejected(refusal));
        }
        presenter.present(Event::Undone(contest.game().clone()))?;
        present_score(contest, presenter)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::expecting;
    use crate::entities::examples::*;
    use crate::entities::{Concession, Refusal, Score};

    #[rstest]
    #[case::a_victory(match_after(FIRST_WINS), &[1, 4, 2, 5])]
    #[case::a_draw(match_after(DRAWN), &DRAWN[..8])]
    #[case::a_loss_to_the_computer(against_the_computer(SECOND_WINS), &[1, 4, 2, 5])]
    fn the_result_leaves_the_score(#[case] mut contest: Match, #[case] left: &[usize]) {
        let (players, score) = (contest.players().clone(), Score::default());
        let mut presenter = expecting([
            Event::Undone(game_after(left)),
            Event::Scored { players, score },
        ]);
        Reopen.run(&mut contest, &mut presenter).unwrap();
    }

    #[test]
    fn a_concession_is_final() {
        let mut presenter = expecting([Event::Rejected(Refusal::GameOver)]);
        Reopen
            .run(&mut conceded(Concession::Resignation), &mut presenter)
            .unwrap();
    }
}

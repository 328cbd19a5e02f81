use anyhow::Result;

use super::reopen::Reopen;
use super::take_turn::present_score;
use crate::boundaries::{Event, Found, Presenter};
use crate::entities::Match;

/// Goes back to just before the move that lost the game, so that the loser can try a better one.
pub(super) struct Retry {
    /// What the review of the loss has found.
    pub review: Found,
}

impl Retry {
    /// Presents the game that is left, and the score without its result.
    ///
    /// If no move is proved to have lost the game, this goes back one turn, as an undo does.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        let Found::Mistake(mistake) = self.review else {
            return Reopen.run(contest, presenter);
        };
        if let Err(refusal) = contest.take_back_from(mistake.played) {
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
    use crate::boundaries::Mistake;
    use crate::boundaries::mocks::expecting;
    use crate::entities::Score;
    use crate::entities::examples::*;

    #[rstest]
    #[case::to_the_move_that_was_blamed(Found::Mistake(Mistake { played: cell(4), better: cell(5) }), &[1])]
    #[case::one_turn_if_none_was(Found::Nothing, &[1, 4, 2, 5])]
    fn the_game_goes_back_and_its_result_leaves_the_score(
        #[case] review: Found,
        #[case] left: &[usize],
    ) {
        let mut presenter = expecting([
            Event::Undone(game_after(left)),
            Event::Scored {
                players: red_and_blue(),
                score: Score::default(),
            },
        ]);
        Retry { review }
            .run(&mut match_after(FIRST_WINS), &mut presenter)
            .unwrap();
    }
}

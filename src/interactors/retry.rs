use anyhow::Result;

use super::take_turn::present_score;
use crate::boundaries::{Event, Found, Presenter};
use crate::entities::{Match, Refusal};

/// Goes back to just before the move that lost the game, so that the loser can try a better one.
pub(super) struct Retry {
    /// What the search for the losing move has found.
    pub review: Found,
}

impl Retry {
    /// Presents the game that is left and the score without its result, and then the losing move if
    /// the loser has not been told it yet. If none was found, this goes back to the loser's last move.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        let game = contest.game();
        let (Some(loser), &[.., losers_last, _winning_move]) =
            (game.status().loser(), game.moves())
        else {
            return presenter.present(Event::Rejected(Refusal::NothingToUndo));
        };
        let played = match self.review {
            Found::Mistake(mistake) => mistake.played,
            Found::LosingMove(losing_move) => losing_move.played,
            Found::Move(_) | Found::Advice(_) | Found::Nothing => losers_last,
        };
        if let Err(refusal) = contest.take_back_from(played) {
            return presenter.present(Event::Rejected(refusal));
        }
        presenter.present(Event::Undone(contest.game().clone()))?;
        present_score(contest, presenter)?;
        if let Found::LosingMove(losing_move) = self.review {
            presenter.present(Event::Retried {
                player: contest.players()[loser].clone(),
                losing_move,
            })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::expecting;
    use crate::boundaries::{LosingMove, Mistake};
    use crate::entities::Score;
    use crate::entities::examples::*;

    #[rstest]
    #[case::to_the_move_that_was_blamed(Found::Mistake(Mistake { played: cell(4), better: cell(5) }), &[1])]
    #[case::to_the_losers_last_move_if_none_was(Found::Nothing, &[1, 4, 2])]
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

    #[test]
    fn a_move_that_no_explanation_named_is_presented_last() {
        let losing_move = LosingMove {
            played: cell(4),
            is_proved: false,
        };
        let review = Found::LosingMove(losing_move);
        let mut contest = match_after(FIRST_WINS);
        let mut events = Vec::new();

        Retry { review }.run(&mut contest, &mut events).unwrap();

        let retried = Event::Retried {
            player: person("Blue"),
            losing_move,
        };
        assert_eq!(events.last(), Some(&retried));
        assert_eq!(contest, match_after(&[1]));
    }
}

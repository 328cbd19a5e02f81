use anyhow::Result;

use crate::boundaries::{Event, Presenter};
use crate::entities::{Mark, Match, Position};

/// Makes one move. It never waits for input, so a loop and a server can both call it.
#[derive(Clone, Copy, Debug)]
pub struct TakeTurn {
    /// Who is moving. Whether it is their turn is for the game to say.
    pub mark: Mark,
    /// Where the mark goes.
    pub position: Position,
}

impl TakeTurn {
    /// Makes the move and presents it, and then the result if the game is over.
    ///
    /// If the move is refused, this presents the reason and still returns `Ok`. An `Err` means
    /// that the presenter has failed.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        let Self { mark, position } = self;
        if let Err(refusal) = contest.game_mut().play(mark, position) {
            return presenter.present(Event::Rejected(refusal));
        }
        presenter.present(Event::Moved {
            player: contest.players()[mark].clone(),
            mark,
            position,
            game: contest.game().clone(),
        })?;
        present_result(contest, presenter)
    }
}

/// Presents the result and then the score, if the game is over.
pub fn present_result(contest: &Match, presenter: &mut dyn Presenter) -> Result<()> {
    if !contest.game().is_over() {
        return Ok(());
    }
    presenter.present(Event::Ended {
        players: contest.players().clone(),
        game: contest.game().clone(),
    })?;
    present_score(contest, presenter)
}

pub(super) fn present_score(contest: &Match, presenter: &mut dyn Presenter) -> Result<()> {
    presenter.present(Event::Scored {
        players: contest.players().clone(),
        score: contest.score(),
    })
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::{MockPresenter, expecting};
    use crate::entities::examples::*;
    use crate::entities::{PerMark, Refusal, Score};

    fn turn(mark: Mark, number: usize) -> TakeTurn {
        TakeTurn {
            mark,
            position: cell(number),
        }
    }

    #[test]
    fn a_move_is_made_and_presented() {
        let mut contest = match_after(&[5]);
        let mut presenter = expecting([Event::Moved {
            player: person("Blue"),
            mark: Mark::O,
            position: cell(1),
            game: game_after(&[5, 1]),
        }]);
        turn(Mark::O, 1).run(&mut contest, &mut presenter).unwrap();
        assert_eq!(contest, match_after(&[5, 1]));
    }

    #[rstest]
    #[case::a_taken_cell(&[5], turn(Mark::O, 5), Refusal::Taken)]
    #[case::out_of_turn(&[5], turn(Mark::X, 1), Refusal::NotYourTurn)]
    #[case::after_the_end(FIRST_WINS, turn(Mark::O, 6), Refusal::GameOver)]
    fn a_refusal_is_presented_and_nothing_else(
        #[case] before: &[usize],
        #[case] turn: TakeTurn,
        #[case] refusal: Refusal,
    ) {
        let mut presenter = expecting([Event::Rejected(refusal)]);
        turn.run(&mut match_after(before), &mut presenter).unwrap();
    }

    #[rstest]
    #[case::a_victory(FIRST_WINS, Score { wins: PerMark { x: 1, o: 0 }, draws: 0 })]
    #[case::a_draw(DRAWN, Score { wins: PerMark { x: 0, o: 0 }, draws: 1 })]
    fn the_last_move_is_followed_by_the_result_and_the_score(
        #[case] moves: &[usize],
        #[case] score: Score,
    ) {
        let (&last, before) = moves.split_last().unwrap();
        let mut presenter = expecting([
            Event::Moved {
                player: person("Red"),
                mark: Mark::X,
                position: cell(last),
                game: game_after(moves),
            },
            Event::Ended {
                players: red_and_blue(),
                game: game_after(moves),
            },
            Event::Scored {
                players: red_and_blue(),
                score,
            },
        ]);
        turn(Mark::X, last)
            .run(&mut match_after(before), &mut presenter)
            .unwrap();
    }

    #[test]
    fn a_presenter_that_fails_ends_the_turn_with_its_error() {
        let mut presenter = MockPresenter::new();
        presenter
            .expect_present()
            .once()
            .returning(|_| Err(anyhow!("the screen is gone")));
        let result = turn(Mark::X, 5).run(&mut match_after(&[]), &mut presenter);
        assert_eq!(result.unwrap_err().to_string(), "the screen is gone");
    }
}

use anyhow::Result;

use crate::boundaries::{Adviser, Event, Presenter};
use crate::entities::{Mark, Match};

/// Presents the best move for whoever is to move.
pub(super) fn give_hint(
    contest: &Match,
    adviser: &mut dyn Adviser,
    presenter: &mut dyn Presenter,
) -> Result<()> {
    let advice = adviser.advise(contest.game());
    advice.map_or(Ok(()), |advice| presenter.present(Event::Hinted(advice)))
}

/// Tells a person who has lost where it went wrong, if the adviser can say.
pub(super) fn review_loss(
    contest: &Match,
    adviser: &mut dyn Adviser,
    presenter: &mut dyn Presenter,
) -> Result<()> {
    if let Some(loser) = contest.game().status().winner().map(Mark::other)
        && contest.players()[loser].is_person()
        && let Some(mistake) = adviser.review(contest.game())
    {
        let player = contest.players()[loser].clone();
        presenter.present(Event::Reviewed { player, mistake })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use mockall::predicate::eq;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::{MockAdviser, expecting};
    use crate::boundaries::{Advice, Mistake, Why};
    use crate::entities::examples::*;

    #[test]
    fn a_hint_is_what_the_adviser_says_of_the_game() {
        let (mut adviser, advice) = (
            MockAdviser::new(),
            Advice {
                position: cell(5),
                why: Why::HoldsDraw,
            },
        );
        adviser
            .expect_advise()
            .with(eq(game_after(&[1])))
            .once()
            .return_const(advice);
        let mut presenter = expecting([Event::Hinted(advice)]);
        give_hint(&match_after(&[1]), &mut adviser, &mut presenter).unwrap();
    }

    #[test]
    fn a_person_who_lost_is_told_the_move_that_lost() {
        let (mut adviser, mistake) = (
            MockAdviser::new(),
            Mistake {
                played: cell(5),
                better: cell(3),
            },
        );
        adviser
            .expect_review()
            .with(eq(game_after(FIRST_WINS)))
            .once()
            .return_const(mistake);
        let mut presenter = expecting([Event::Reviewed {
            player: person("Blue"),
            mistake,
        }]);
        review_loss(&match_after(FIRST_WINS), &mut adviser, &mut presenter).unwrap();
    }

    #[rstest]
    #[case::a_draw(match_after(DRAWN))]
    #[case::the_computer_lost(against_the_computer(FIRST_WINS))]
    fn no_other_ending_is_reviewed(#[case] contest: Match) {
        review_loss(&contest, &mut MockAdviser::new(), &mut expecting([])).unwrap();
    }
}

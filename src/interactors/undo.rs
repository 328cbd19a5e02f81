use anyhow::Result;

use super::take_turn::present_score;
use crate::boundaries::{Event, Presenter};
use crate::entities::Match;

/// Takes back one move between two people. Against the computer or a bot, it goes back until it is
/// the person's turn again. It can reopen a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Undo;

impl Undo {
    /// Presents the game as it now stands, or why nothing was taken back. A reopened game no longer
    /// counts, so then it presents the score too. This fails only if the presenter does.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        let was_over = contest.game().is_over();
        if let Err(refusal) = contest.take_back_turn() {
            return presenter.present(Event::Rejected(refusal));
        }
        presenter.present(Event::Undone(contest.game().clone()))?;
        if was_over {
            present_score(contest, presenter)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::expecting;
    use crate::entities::examples::*;
    use crate::entities::{Concession, Refusal, Score};

    fn the_computer_opened() -> Match {
        let mut contest = against_the_computer(&[]);
        contest.next_game();
        play(contest.game_mut(), &[5]);
        contest
    }

    #[rstest]
    #[case::one_move_between_people(match_after(&[5, 1, 9]), &[5, 1])]
    #[case::a_move_and_its_reply_against_the_computer(against_the_computer(&[5, 1, 9, 3]), &[5, 1])]
    fn undo_goes_back_to_the_last_turn_of_a_person(
        #[case] mut contest: Match,
        #[case] left: &[usize],
    ) {
        Undo.run(
            &mut contest,
            &mut expecting([Event::Undone(game_after(left))]),
        )
        .unwrap();
        assert_eq!(contest.game(), &game_after(left));
    }

    #[rstest]
    #[case::a_victory(match_after(FIRST_WINS), &[1, 4, 2, 5])]
    #[case::a_draw(match_after(DRAWN), &DRAWN[..8])]
    #[case::a_loss_to_the_computer(against_the_computer(SECOND_WINS), &[1, 4, 2, 5])]
    fn a_result_leaves_the_score(#[case] mut contest: Match, #[case] left: &[usize]) {
        let mut presenter = expecting([
            Event::Undone(game_after(left)),
            Event::Scored {
                players: contest.players().clone(),
                score: Score::default(),
            },
        ]);
        Undo.run(&mut contest, &mut presenter).unwrap();
    }

    #[test]
    fn a_draw_by_agreement_loses_only_the_agreement() {
        let mut contest = match_after(&[5, 1, 9]);
        contest.game_mut().agree_draw().unwrap();
        Undo.run(&mut contest, &mut Vec::new()).unwrap();
        assert_eq!(contest, match_after(&[5, 1, 9]));
    }

    #[rstest]
    #[case::before_any_move(match_after(&[]), Refusal::NothingToUndo)]
    #[case::before_any_move_of_a_person(the_computer_opened(), Refusal::NothingToUndo)]
    #[case::after_a_concession(conceded(Concession::Resignation), Refusal::GameOver)]
    fn a_refused_undo_changes_nothing(#[case] before: Match, #[case] refusal: Refusal) {
        let mut contest = before.clone();
        Undo.run(&mut contest, &mut expecting([Event::Rejected(refusal)]))
            .unwrap();
        assert_eq!(contest, before);
    }
}

use anyhow::Result;

use crate::boundaries::{Event, Presenter};
use crate::entities::{Match, Refusal};

/// Takes moves back, in a game that is in play, until it is a person's turn again.
#[derive(Clone, Copy, Debug)]
pub struct Undo;

impl Undo {
    /// Presents the game that is left, or why nothing was taken back. This fails only if the presenter does.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        if contest.game().is_over() {
            return presenter.present(Event::Rejected(Refusal::GameOver));
        }
        match contest.take_back_turn() {
            Ok(()) => presenter.present(Event::Undone(contest.game().clone())),
            Err(refusal) => presenter.present(Event::Rejected(refusal)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::expecting;
    use crate::entities::examples::*;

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
    #[case::before_any_move(match_after(&[]), Refusal::NothingToUndo)]
    #[case::before_any_move_of_a_person(the_computer_opened(), Refusal::NothingToUndo)]
    #[case::once_the_score_is_told(match_after(FIRST_WINS), Refusal::GameOver)]
    fn a_refused_undo_changes_nothing(#[case] before: Match, #[case] refusal: Refusal) {
        let mut contest = before.clone();
        Undo.run(&mut contest, &mut expecting([Event::Rejected(refusal)]))
            .unwrap();
        assert_eq!(contest, before);
    }
}

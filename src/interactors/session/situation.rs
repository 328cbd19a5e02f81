use alloc::vec::Vec;

use super::permit::permit;
use crate::boundaries::{Intent, Question};
use crate::entities::{Mark, Match, Refusal};
use crate::interactors::Asker;

/// Answers "what now?" for one asker, and changes nothing.
///
/// Draw every prompt, footer and button from this, and your front end needs no rule of its own.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    contest: &'a Match,
    asker: Asker,
}

/// What a match is waiting for, as one asker sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// The asker's move, with this mark.
    YourMove(Mark),
    /// The move of the computer, or of someone at another screen, with this mark.
    TheirMove(Mark),
    /// The game is over, and the players may have another if they like.
    GameOffered,
    /// The game is over, and the players agreed beforehand to play another.
    GameDue,
    /// The last game of the match is over.
    Nothing,
}

impl<'a> Situation<'a> {
    /// How a match stands for this asker.
    pub fn of(contest: &'a Match, asker: Asker) -> Self {
        Self { contest, asker }
    }

    /// What the match is waiting for.
    pub fn next(&self) -> Next {
        match self.contest.game().to_move() {
            Some(mark) if mark == self.asker.mark_in(self.contest) => Next::YourMove(mark),
            Some(mark) => Next::TheirMove(mark),
            None if self.contest.is_finished() => Next::Nothing,
            None if self.contest.has_set_length() => Next::GameDue,
            None => Next::GameOffered,
        }
    }

    /// The question to put to the asker, if the match is waiting for their answer.
    pub fn question(&self) -> Option<Question> {
        match self.next() {
            Next::YourMove(mark) => Some(Question::for_move(self.contest, mark)),
            Next::GameOffered => Some(Question::Again),
            Next::TheirMove(_) | Next::GameDue | Next::Nothing => None,
        }
    }

    /// Why this intent would be refused now, if it would be.
    pub fn check(&self, intent: &Intent) -> Result<(), Refusal> {
        let mark = permit(self.contest, self.asker, intent)?;
        // The game itself can still refuse a move or an undo. Only asking must not change it, so use a copy.
        if let Intent::Move(position) = intent {
            self.contest.game().clone().play(mark, *position)?;
        } else if *intent == Intent::Undo {
            self.contest.clone().take_back_turn()?;
        }
        Ok(())
    }

    /// Whether this intent would be carried out now.
    pub fn allows(&self, intent: &Intent) -> bool {
        self.check(intent).is_ok()
    }

    /// Every intent that would be carried out now, apart from the moves.
    pub fn allowed(&self) -> Vec<Intent> {
        let mut intents = Intent::COMMANDS.to_vec();
        intents.retain(|intent| self.allows(intent));
        intents
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Asker::{Screen, Seat};
    use super::Mark::{O, X};
    use super::*;
    use crate::entities::examples::*;

    #[rstest]
    #[case::at_one_screen(match_after(&[5]), Screen, Next::YourMove(O))]
    #[case::at_the_other_screen(match_after(&[5]), Seat(X), Next::TheirMove(O))]
    #[case::the_computer_thinks(against_the_computer(&[5]), Screen, Next::TheirMove(O))]
    #[case::after_a_game(match_after(DRAWN), Screen, Next::GameOffered)]
    #[case::after_one_of_two(lasting(2, match_after(DRAWN)), Screen, Next::GameDue)]
    #[case::after_the_last(lasting(1, match_after(DRAWN)), Screen, Next::Nothing)]
    fn what_comes_next_depends_on_who_asks(
        #[case] contest: Match,
        #[case] asker: Asker,
        #[case] next: Next,
    ) {
        assert_eq!(Situation::of(&contest, asker).next(), next);
    }

    #[rstest]
    #[case::a_taken_cell(match_after(&[5]), Intent::Move(cell(5)), Refusal::Taken)]
    #[case::the_computers_turn(against_the_computer(&[5]), Intent::Move(cell(1)), Refusal::NotYourTurn)]
    #[case::a_spectator_moving(between_computers(), Intent::Move(cell(5)), Refusal::NotYourTurn)]
    #[case::undo_before_any_move(match_after(&[]), Intent::Undo, Refusal::NothingToUndo)]
    fn what_the_game_would_refuse_is_known_beforehand(
        #[case] contest: Match,
        #[case] intent: Intent,
        #[case] refusal: Refusal,
    ) {
        assert_eq!(Situation::of(&contest, Screen).check(&intent), Err(refusal));
    }

    #[test]
    fn only_the_seat_that_is_to_move_is_asked() {
        let contest = match_after(&[5]);
        let blues_move = Question::Move {
            player: person("Blue"),
            mark: O,
            game: game_after(&[5]),
        };
        assert_eq!(
            Situation::of(&contest, Seat(O)).question(),
            Some(blues_move)
        );
        assert_eq!(Situation::of(&contest, Seat(X)).question(), None);
    }

    #[test]
    fn against_a_distant_person_there_is_no_help() {
        let contest = match_after(&[5]);
        let allowed = Situation::of(&contest, Seat(O)).allowed();
        assert_eq!(
            allowed,
            [Intent::Resign, Intent::Save(None), Intent::ShowBoard]
        );
    }
}

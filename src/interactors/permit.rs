//! What is allowed when. Every intent is checked here, however the game is played.

use super::Asker;
use crate::boundaries::Intent;
use crate::entities::{Mark, Match, Refusal};

/// Says why an intent must be refused now, or else returns the mark that it is for.
pub(super) fn permit(contest: &Match, asker: Asker, intent: &Intent) -> Result<Mark, Refusal> {
    let mark = asker.mark_in(contest);
    match intent {
        Intent::Move(position) => {
            // Whose turn it is and which cells are free is for the game to say, so try it on a copy.
            contest.game().clone().play(mark, *position)?;
        }
        Intent::Hint => {
            require_no_distant_opponent(contest, asker)?;
            require_game_in_play(contest)?;
            if contest.game().to_move() != Some(mark) {
                return Err(Refusal::NotYourTurn);
            }
        }
        Intent::Undo => {
            require_no_distant_opponent(contest, asker)?;
            // There must be a turn to go back to.
            contest.before_last_turn()?;
        }
        Intent::Retry => {
            require_no_distant_opponent(contest, asker)?;
            if !contest.is_lost_by_a_person() {
                return Err(Refusal::NotAllowed);
            }
        }
        Intent::Restart => {
            require_no_distant_opponent(contest, asker)?;
            require_game_in_play(contest)?;
        }
        Intent::Resign => {
            require_game_in_play(contest)?;
            let is_only_watching = asker == Asker::Screen && !contest.players()[mark].is_person();
            if is_only_watching {
                return Err(Refusal::NotAllowed);
            }
        }
        Intent::NextGame => {
            if !contest.game().is_over() {
                return Err(Refusal::Busy);
            }
            if contest.is_finished() {
                return Err(Refusal::GameOver);
            }
        }
        Intent::Save(_) | Intent::ShowBoard => {}
    }
    Ok(mark)
}

/// Help and second chances would be unfair to a person who cannot see them being taken.
fn require_no_distant_opponent(contest: &Match, asker: Asker) -> Result<(), Refusal> {
    if asker.faces_a_distant_person(contest) {
        return Err(Refusal::NotAllowed);
    }
    Ok(())
}

fn require_game_in_play(contest: &Match) -> Result<(), Refusal> {
    if contest.game().is_over() {
        return Err(Refusal::GameOver);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Asker::{Screen, Seat};
    use super::Intent::{Hint, Move, NextGame, Resign, Restart, Retry, Undo};
    use super::Mark::{O, X};
    use super::Refusal::{Busy, GameOver, NotAllowed, NotYourTurn, NothingToUndo, Taken};
    use super::*;
    use crate::entities::examples::*;

    #[rstest]
    #[case::at_one_screen_whoever_is_to_move(match_after(&[5]), Screen, O)]
    #[case::the_person_while_the_computer_thinks(against_the_computer(&[5]), Screen, X)]
    #[case::a_seat_at_any_time(match_after(&[5]), Seat(X), X)]
    fn who_resigns_depends_on_who_asks(
        #[case] contest: Match,
        #[case] asker: Asker,
        #[case] mark: Mark,
    ) {
        assert_eq!(permit(&contest, asker, &Resign), Ok(mark));
    }

    #[rstest]
    #[case::a_taken_cell(match_after(&[5]), Screen, Move(cell(5)), Taken)]
    #[case::a_move_for_the_computer(against_the_computer(&[5]), Screen, Move(cell(1)), NotYourTurn)]
    #[case::a_hint_against_a_stranger(match_after(&[5]), Seat(O), Hint, NotAllowed)]
    #[case::a_hint_for_the_computer(against_the_computer(&[5]), Screen, Hint, NotYourTurn)]
    #[case::a_hint_after_the_end(match_after(DRAWN), Screen, Hint, GameOver)]
    #[case::undo_against_a_stranger(match_after(&[5]), Seat(X), Undo, NotAllowed)]
    #[case::undo_before_any_move(match_after(&[]), Screen, Undo, NothingToUndo)]
    #[case::retry_against_a_stranger(match_after(FIRST_WINS), Seat(O), Retry, NotAllowed)]
    #[case::retry_without_a_loss(against_the_computer(FIRST_WINS), Screen, Retry, NotAllowed)]
    #[case::restart_against_a_stranger(match_after(&[5]), Seat(X), Restart, NotAllowed)]
    #[case::wiping_out_a_loss(match_after(FIRST_WINS), Screen, Restart, GameOver)]
    #[case::the_next_game_too_soon(match_after(&[5]), Screen, NextGame, Busy)]
    #[case::one_game_too_many(lasting(1, match_after(DRAWN)), Screen, NextGame, GameOver)]
    #[case::a_spectator_resigning(between_computers(), Screen, Resign, NotAllowed)]
    #[case::a_spectator_moving(between_computers(), Screen, Move(cell(5)), NotYourTurn)]
    fn a_refusal_gives_its_reason(
        #[case] contest: Match,
        #[case] asker: Asker,
        #[case] intent: Intent,
        #[case] refusal: Refusal,
    ) {
        assert_eq!(permit(&contest, asker, &intent), Err(refusal));
    }
}

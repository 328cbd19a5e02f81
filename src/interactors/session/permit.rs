//! Who may ask for what, and when. Every intent is checked here, however the game is played.
//!
//! Whether a move is legal, or there is one to take back, is for its use case to find out.

use crate::boundaries::Intent;
use crate::entities::{Mark, Match, Refusal};
use crate::interactors::Asker;

/// Returns the mark that the asker speaks for, or why the intent must be refused now.
pub(super) fn permit(contest: &Match, asker: Asker, intent: &Intent) -> Result<Mark, Refusal> {
    let mark = asker.mark_in(contest);
    match intent {
        Intent::Move(_) | Intent::Save(_) | Intent::ShowBoard => {}
        Intent::Hint => {
            require_no_distant_opponent(contest, asker)?;
            require_game_in_play(contest)?;
            if contest.game().to_move() != Some(mark) {
                return Err(Refusal::NotYourTurn);
            }
        }
        Intent::Undo => require_no_distant_opponent(contest, asker)?,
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
            // If neither player is a person, the screen has nobody to resign for.
            let is_only_watching = asker == Asker::Screen && !contest.players()[mark].is_person();
            if is_only_watching {
                return Err(Refusal::NotAllowed);
            }
        }
        Intent::NextGame => {
            if !contest.game().is_over() {
                // The players are busy with this game.
                return Err(Refusal::Busy);
            }
            if contest.is_finished() {
                return Err(Refusal::GameOver);
            }
        }
    }
    Ok(mark)
}

/// Hints and second chances would be unfair to a person who cannot see them being taken.
fn require_no_distant_opponent(contest: &Match, asker: Asker) -> Result<(), Refusal> {
    if asker.opponent_is_at_another_screen(contest) {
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
    use super::Intent::{Hint, NextGame, Resign, Restart, Retry, Undo};
    use super::Mark::{O, X};
    use super::Refusal::{Busy, GameOver, NotAllowed, NotYourTurn};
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
    #[case::a_hint_against_a_stranger(match_after(&[5]), Seat(O), Hint, NotAllowed)]
    #[case::a_hint_for_the_computer(against_the_computer(&[5]), Screen, Hint, NotYourTurn)]
    #[case::a_hint_after_the_end(match_after(DRAWN), Screen, Hint, GameOver)]
    #[case::undo_against_a_stranger(match_after(&[5]), Seat(X), Undo, NotAllowed)]
    #[case::retry_against_a_stranger(match_after(FIRST_WINS), Seat(O), Retry, NotAllowed)]
    #[case::retry_without_a_loss(against_the_computer(FIRST_WINS), Screen, Retry, NotAllowed)]
    #[case::restart_against_a_stranger(match_after(&[5]), Seat(X), Restart, NotAllowed)]
    #[case::wiping_out_a_loss(match_after(FIRST_WINS), Screen, Restart, GameOver)]
    #[case::the_next_game_too_soon(match_after(&[5]), Screen, NextGame, Busy)]
    #[case::one_game_too_many(lasting(1, match_after(DRAWN)), Screen, NextGame, GameOver)]
    #[case::a_spectator_resigning(between_computers(), Screen, Resign, NotAllowed)]
    fn a_refusal_gives_its_reason(
        #[case] contest: Match,
        #[case] asker: Asker,
        #[case] intent: Intent,
        #[case] refusal: Refusal,
    ) {
        assert_eq!(permit(&contest, asker, &intent), Err(refusal));
    }
}

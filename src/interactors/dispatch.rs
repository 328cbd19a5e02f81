use anyhow::Result;

use super::concede::Concede;
use super::explain_loss::ExplainLoss;
use super::give_hint::GiveHint;
use super::next_game::NextGame;
use super::reopen::Reopen;
use super::restart::Restart;
use super::{Asker, TakeTurn, Undo};
use crate::boundaries::{Event, Presenter, Request, Task, Work, records::Saving};
use crate::entities::{Concession, Mark, Match, Refusal};

/// Turns a request into a use case. Every way of playing calls this, and it alone says what is
/// allowed when.
#[derive(Clone, Debug)]
pub struct Dispatch {
    /// Who is asking.
    pub asker: Asker,
    /// What they ask for.
    pub request: Request,
}

impl Asker {
    /// Who is taken to send the answer to this work: the seat that is to move, if any.
    pub fn doing(work: &Work) -> Self {
        work.contest
            .game()
            .to_move()
            .map_or(Self::Screen, Self::Seat)
    }
}

impl Dispatch {
    /// Runs the use case, or presents why not. Returns the search that this has made due, if any.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<Option<Work>> {
        let mark = match self.permit(contest) {
            Ok(mark) => mark,
            Err(refusal) => return presenter.present(Event::Rejected(refusal)).map(|()| None),
        };
        let (is_over, by) = (contest.game().to_move().is_none(), Concession::Resignation);
        match self.request {
            Request::Move(position) => TakeTurn { mark, position }.run(contest, presenter)?,
            Request::Undo if is_over => Reopen.run(contest, presenter)?,
            Request::Undo => Undo.run(contest, presenter)?,
            Request::Resign => Concede { loser: mark, by }.run(contest, presenter)?,
            Request::Restart => Restart.run(contest, presenter)?,
            Request::Again => NextGame.run(contest, presenter)?,
            Request::Save(name) => presenter.present(Event::Save(Saving::Wanted(name)))?,
            Request::Hint => {
                let (task, contest) = (Task::Hint, contest.clone());
                return Ok(Some(Work { task, contest }));
            }
            Request::Advice(advice) => GiveHint(advice).run(presenter)?,
            Request::Mistake(mistake) => ExplainLoss(mistake).run(contest, presenter)?,
            _ => presenter.present(Event::Rejected(Refusal::Unreadable))?,
        }
        // A loss is reviewed once: when the game ends, and not for each request after that.
        let was_over_already = is_over && contest.game().to_move().is_none();
        Ok(Work::due(contest).filter(|_| !was_over_already))
    }

    /// The mark that the request is made for, or why it may not be made now.
    fn permit(&self, contest: &Match) -> Result<Mark, Refusal> {
        use Request::{Again, Hint, Move, Resign, Restart, Undo};
        let (players, to_move) = (contest.players(), contest.game().to_move());
        let is_person = |mark| players[mark].is_person();
        let mark = match (self.asker, to_move) {
            (Asker::Seat(mark), _) => mark,
            // A screen speaks for the person who is to move, or else for the one who waits.
            (Asker::Screen, Some(turn)) if is_person(turn) => turn,
            (Asker::Screen, turn) => turn.map_or(Mark::X, Mark::other),
        };
        let is_a_screen = self.asker == Asker::Screen;
        let are_apart = !is_a_screen && is_person(mark) && is_person(mark.other());
        match (&self.request, to_move) {
            (Hint | Undo | Restart, _) if are_apart => Err(Refusal::NotAllowed),
            (Move(_) | Hint | Resign | Restart, None) => Err(Refusal::GameOver),
            (Hint, Some(turn)) if turn != mark => Err(Refusal::NotYourTurn),
            (Resign, _) if is_a_screen && !is_person(mark) => Err(Refusal::NotAllowed),
            (Again, Some(_)) => Err(Refusal::Busy),
            (Again, None) if contest.is_finished() => Err(Refusal::GameOver),
            _ => Ok(mark),
        }
    }
}

#[cfg(test)]
mod tests {
    use core::num::NonZeroU32;

    use rstest::rstest;

    use super::Asker::{Screen, Seat};
    use super::*;
    use crate::boundaries::Request::{Again, Hint, Move, Resign, Restart, Undo};
    use crate::boundaries::mocks::{a_mistake, expecting, some_advice};
    use crate::entities::Level;
    use crate::entities::Mark::{O, X};
    use crate::entities::examples::*;

    /// The match afterwards, and the task that has become due.
    fn run(mut contest: Match, asker: Asker, request: Request) -> (Match, Option<Task>) {
        let work = Dispatch { asker, request }.run(&mut contest, &mut Vec::new());
        (contest, work.unwrap().map(|work| work.task))
    }

    #[rstest]
    #[case::a_move(&[5], Move(cell(1)), &[5, 1])]
    #[case::undo(&[5, 1], Undo, &[5])]
    #[case::undo_after_the_end(FIRST_WINS, Undo, &[1, 4, 2, 5])]
    #[case::restart(&[5, 1], Restart, &[])]
    #[case::the_next_game(DRAWN, Again, &[])]
    fn each_request_reaches_its_use_case(
        #[case] before: &[usize],
        #[case] request: Request,
        #[case] after: &[usize],
    ) {
        let (contest, _) = run(match_after(before), Screen, request);
        assert_eq!(contest.game(), &game_after(after));
    }

    #[rstest]
    #[case::at_one_screen_whoever_is_to_move(match_after(&[5]), Screen, X)]
    #[case::the_person_while_the_computer_thinks(against_the_computer(&[5]), Screen, O)]
    #[case::a_seat_at_any_time(match_after(&[5]), Seat(X), O)]
    fn who_resigns_depends_on_who_asks(
        #[case] contest: Match,
        #[case] asker: Asker,
        #[case] winner: Mark,
    ) {
        let (contest, _) = run(contest, asker, Resign);
        assert_eq!(contest.game().status().winner(), Some(winner));
    }

    #[rstest]
    #[case::a_hint_against_a_stranger(match_after(&[5]), Seat(O), Hint, Refusal::NotAllowed)]
    #[case::undo_against_a_stranger(match_after(&[5]), Seat(X), Undo, Refusal::NotAllowed)]
    #[case::restart_against_a_stranger(match_after(&[5]), Seat(X), Restart, Refusal::NotAllowed)]
    #[case::a_move_for_the_computer(against_the_computer(&[5]), Screen, Move(cell(1)), Refusal::NotYourTurn)]
    #[case::a_hint_for_the_computer(against_the_computer(&[5]), Screen, Hint, Refusal::NotYourTurn)]
    #[case::a_hint_after_the_end(match_after(DRAWN), Screen, Hint, Refusal::GameOver)]
    #[case::wiping_out_a_loss(match_after(FIRST_WINS), Screen, Restart, Refusal::GameOver)]
    #[case::the_next_game_too_soon(match_after(&[5]), Screen, Again, Refusal::Busy)]
    #[case::one_game_too_many(match_after(DRAWN).lasting(NonZeroU32::new(1)), Screen, Again, Refusal::GameOver)]
    #[case::an_answer_to_another_question(match_after(&[]), Screen, Request::Mark(X), Refusal::Unreadable)]
    fn what_is_not_allowed_changes_nothing(
        #[case] before: Match,
        #[case] asker: Asker,
        #[case] request: Request,
        #[case] refusal: Refusal,
    ) {
        let (mut contest, mut presenter) = (before.clone(), expecting([Event::Rejected(refusal)]));
        Dispatch { asker, request }
            .run(&mut contest, &mut presenter)
            .unwrap();
        assert_eq!(contest, before);
    }

    #[rstest]
    #[case::a_spectator_for_the_computer(Resign)]
    #[case::or_moving_for_it(Move(cell(5)))]
    fn someone_who_watches_two_computers_cannot_play_for_them(#[case] request: Request) {
        let mut players = against_the_computer(&[]).players().clone();
        players.x = players.o.clone();
        let before = Match::new(Default::default(), players);
        assert_eq!(run(before.clone(), Screen, request).0, before);
    }

    #[rstest]
    #[case::a_reply(&[], Seat(X), Move(cell(5)), Some(Task::Move(Level::Easy)))]
    #[case::a_hint(&[], Seat(X), Hint, Some(Task::Hint))]
    #[case::a_review(&[1, 4, 2, 5, 9], Seat(O), Move(cell(6)), Some(Task::Review))]
    #[case::no_second_review(SECOND_WINS, Screen, Request::Mistake(a_mistake()), None)]
    #[case::nothing_after_a_hint(&[], Screen, Request::Advice(some_advice()), None)]
    fn slow_work_is_handed_out(
        #[case] moves: &[usize],
        #[case] asker: Asker,
        #[case] request: Request,
        #[case] task: Option<Task>,
    ) {
        assert_eq!(run(against_the_computer(moves), asker, request).1, task);
    }
}

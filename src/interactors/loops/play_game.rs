use anyhow::Result;

use super::ask::ask;
use super::bots_turn::BotsTurn;
use crate::boundaries::{
    Adviser, Event, Found, InputSource, NoStore, Presenter, Question, RecordStore, Request, Task,
};
use crate::entities::{Match, Player, Refusal};
use crate::interactors::{Asker, Session, Stop};

/// Plays the current game to its end: asks whoever is to move, and passes their answer on.
///
/// It waits for each answer. A front end that must not wait holds a [`Session`] itself.
pub struct PlayGame<'a> {
    pub(super) input: &'a mut dyn InputSource,
    pub(crate) presenter: &'a mut dyn Presenter,
    adviser: Option<&'a mut dyn Adviser>,
}

impl<'a> PlayGame<'a> {
    /// A game played through these boundaries, without hints.
    pub fn new(input: &'a mut dyn InputSource, presenter: &'a mut dyn Presenter) -> Self {
        Self {
            input,
            presenter,
            adviser: None,
        }
    }

    /// The same game with hints, and a review for whoever loses.
    pub fn advised_by(self, adviser: &'a mut dyn Adviser) -> Self {
        Self {
            adviser: Some(adviser),
            ..self
        }
    }

    /// Plays this match's current game with no store, and returns when it is over.
    /// A [`Stop`] says why play ended before that.
    pub fn run(&mut self, contest: &mut Match) -> Result<(), Stop> {
        let mut session = Session::from_match(contest.clone());
        let played = self.play_out(&mut session, &mut NoStore);
        *contest = session.contest().clone();
        played
    }

    /// The loop itself. A refused move is simply the next time round.
    pub(crate) fn play_out(
        &mut self,
        session: &mut Session,
        store: &mut dyn RecordStore,
    ) -> Result<(), Stop> {
        loop {
            self.consult_adviser(session, store)?;
            let Some(mark) = session.contest().game().to_move() else {
                return Ok(());
            };
            let question = Question::for_move(session.contest(), mark);
            if let Player::Bot(_) = session.contest().players()[mark] {
                let answer = self.input.answer(&question)?.ok_or(Stop::InputEnded)?;
                BotsTurn { mark, answer }.run(session, store, self.presenter)?;
            } else {
                let asker = Asker::for_mark(mark, session.contest());
                let intent = ask(&question, self.input, self.presenter, Request::intent)?;
                session.handle_intent(asker, intent, store, self.presenter)?;
            }
        }
    }

    /// Has the adviser do, at once, any search that is due.
    fn consult_adviser(
        &mut self,
        session: &mut Session,
        store: &mut dyn RecordStore,
    ) -> Result<()> {
        let Some(work) = session.poll_work() else {
            return Ok(());
        };
        // An adviser does not make the computer's move. The loop asks the input source for that.
        let found = match &mut self.adviser {
            Some(adviser) => work.consult(*adviser),
            None => Found::Nothing,
        };
        // A game without an adviser has no `hint` command.
        if work.task == Task::Hint && self.adviser.is_none() {
            self.presenter
                .present(Event::Rejected(Refusal::Unreadable))?;
        }
        session.handle_found(&work, found, store, self.presenter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::{MockAdviser, a_mistake, answering, moves, some_advice};
    use crate::entities::Mark;
    use crate::entities::examples::*;

    fn run(contest: &mut Match, requests: Vec<Request>) -> (Result<(), Stop>, Vec<Event>) {
        let mut events = Vec::new();
        let result = PlayGame::new(&mut answering(requests), &mut events).run(contest);
        (result, events)
    }

    fn asked_to_move(events: Vec<Event>) -> Vec<(Player, Mark)> {
        let mut asked = Vec::new();
        for event in events {
            if let Event::Asked(Question::Move { player, mark, .. }) = event {
                asked.push((player, mark));
            }
        }
        asked
    }

    #[test]
    fn a_game_is_played_to_its_end_and_no_further() {
        let mut contest = match_after(&[]);
        let (result, _) = run(&mut contest, moves(FIRST_WINS));
        assert!(result.is_ok());
        assert_eq!(contest, match_after(FIRST_WINS));
    }

    #[test]
    fn the_players_are_asked_in_turn() {
        let (_, events) = run(&mut match_after(&[1, 4, 2]), moves(&[5, 3]));
        assert_eq!(
            asked_to_move(events),
            [(person("Blue"), Mark::O), (person("Red"), Mark::X)]
        );
    }

    #[test]
    fn a_refused_move_costs_no_turn() {
        let (_, events) = run(&mut match_after(&[1, 4, 2, 5]), moves(&[5, 3]));
        assert_eq!(
            asked_to_move(events),
            [(person("Red"), Mark::X), (person("Red"), Mark::X)]
        );
    }

    #[test]
    fn quitting_leaves_the_game_as_it_stands() {
        let mut contest = match_after(&[5]);
        let (result, _) = run(&mut contest, vec![Request::Quit]);
        assert!(matches!(result, Err(Stop::Quit)));
        assert_eq!(contest, match_after(&[5]));
    }

    #[test]
    fn a_player_who_needs_no_prompt_gets_none() {
        let (result, events) = run(&mut against_the_computer(&[1, 4, 2]), moves(&[5, 3]));
        assert!(result.is_ok());
        assert_eq!(asked_to_move(events), [(person("Red"), Mark::X)]);
    }

    #[test]
    fn what_the_adviser_says_is_presented() {
        let mut adviser = MockAdviser::new();
        adviser.expect_advise().once().return_const(some_advice());
        adviser.expect_review().once().return_const(a_mistake());
        let mut input = answering([Request::Hint, Request::Move(cell(3))]);
        let mut events = Vec::new();
        let mut game = PlayGame::new(&mut input, &mut events).advised_by(&mut adviser);
        game.run(&mut match_after(&[1, 4, 2, 5])).unwrap();
        let (player, mistake) = (person("Blue"), a_mistake());
        assert_eq!(events[1], Event::Hinted(some_advice()));
        assert_eq!(events.last(), Some(&Event::Reviewed { player, mistake }));
    }

    #[test]
    fn without_an_adviser_a_hint_is_not_understood() {
        let (_, events) = run(&mut match_after(&[]), vec![Request::Hint, Request::Quit]);
        assert_eq!(events[1], Event::Rejected(Refusal::Unreadable));
    }

    #[test]
    fn after_an_undo_the_player_who_moved_is_asked_again() {
        let (_, events) = run(&mut match_after(&[5]), vec![Request::Undo, Request::Quit]);
        assert_eq!(
            asked_to_move(events),
            [(person("Blue"), Mark::O), (person("Red"), Mark::X)]
        );
    }
}

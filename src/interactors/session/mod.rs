//! The session, which hands each intent to its use case, and what it needs to do so.

mod asker;
mod permit;
mod search;
mod situation;

pub use asker::Asker;
pub use situation::{Next, Situation};

use alloc::vec::Vec;
use core::num::NonZeroU32;

use anyhow::Result;

use crate::boundaries::{Chance, Event, Found, Intent, Presenter, RecordStore, Task, Work};
use crate::entities::{Concession, Mark, Match, Record};
use crate::interactors::concede::Concede;
use crate::interactors::explain_loss::ExplainLoss;
use crate::interactors::give_hint::GiveHint;
use crate::interactors::next_game::NextGame;
use crate::interactors::restart::Restart;
use crate::interactors::retry::Retry;
use crate::interactors::save_match::{SaveMatch, not_saved};
use crate::interactors::show_board::ShowBoard;
use crate::interactors::start_game::present_start;
use crate::interactors::take_turn::present_score;
use crate::interactors::{StartGame, TakeTurn, Undo};
use permit::permit;
use search::Search;

/// One match in play, and the one thing that a front end holds. It never waits.
///
/// Call it in this order:
///
/// 1. [`start`](Self::start) a match, or [`resume`](Self::resume) a saved one.
/// 2. Ask it. [`poll_work`](Self::poll_work) gives any search to begin, and
///    [`situation`](Self::situation) says what to prompt for and what to offer.
/// 3. Feed it whichever comes first: a player's wish to [`handle_intent`](Self::handle_intent), or
///    a search's answer to [`handle_found`](Self::handle_found). Then go back to 2.
///
/// Each change goes to the store, and only then to the presenter. A refusal is an event, and so is
/// a store's failure: [`RecordStore`] shows how to refuse a move that could not be stored. A method
/// returns an error only if the presenter does.
#[derive(Clone, Debug)]
pub struct Session {
    /// All the games so far. The last of them is the match in play.
    record: Record,
    /// The move, hint or review that the computer is to work out, if there is one.
    search: Search,
}

/// Beginning a session.
impl Session {
    /// Starts a new match, and presents its empty board.
    pub fn start(
        start: StartGame,
        chance: &mut dyn Chance,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<Self> {
        let mut events = Vec::new();
        let session = Self::from_match(start.run(chance, &mut events)?);
        session.store_then_present(events, store, presenter)?;
        Ok(session)
    }

    /// Goes on with a saved match, and presents its board and its score.
    ///
    /// Nothing has changed, so the store is not used. You can resume a match just to look at it.
    pub fn resume(
        record: Record,
        _store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<Self> {
        present_start(record.current(), presenter)?;
        present_score(record.current(), presenter)?;
        let search = Search::due_in(record.current());
        Ok(Self { record, search })
    }

    /// The same session, but over after this many games, counted from the current one.
    pub fn lasting(mut self, games: Option<NonZeroU32>) -> Self {
        self.move_on_to(self.contest().clone().lasting(games));
        self
    }

    /// Wraps a match that the caller already has, with no earlier games in its record. Unlike
    /// [`start`](Self::start), this neither stores it nor presents it.
    pub(crate) fn from_match(contest: Match) -> Self {
        Self {
            search: Search::due_in(&contest),
            record: Record::new(contest),
        }
    }
}

/// Feeding a session.
impl Session {
    /// Does what a player wants, or presents why not.
    pub fn handle_intent(
        &mut self,
        asker: Asker,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        let mark = match permit(self.contest(), asker, &intent) {
            Ok(mark) => mark,
            Err(refusal) => return presenter.present(Event::Rejected(refusal)),
        };
        // The use case runs on a copy, and its events are held back until the change is stored.
        let mut contest = self.contest().clone();
        let mut events = Vec::new();
        match intent {
            Intent::Move(position) => TakeTurn { mark, position }.run(&mut contest, &mut events)?,
            Intent::Hint => match self.search.found() {
                Some(Found::Advice(advice)) => GiveHint(advice).run(&mut events)?,
                Some(_) | None => self.search.ask_for(Task::Hint, &contest),
            },
            Intent::Undo => Undo.run(&mut contest, &mut events)?,
            Intent::Retry => match self.search.found() {
                Some(review @ Found::Mistake(_)) => {
                    Retry { review }.run(&mut contest, &mut events)?
                }
                // No losing move is proved yet, so search for longer. `handle_found` then retries.
                Some(_) | None => self.search.ask_for(Task::Retry, &contest),
            },
            Intent::Restart => Restart.run(&mut contest, &mut events)?,
            Intent::Resign => Concede::resignation(mark).run(&mut contest, &mut events)?,
            Intent::NextGame => NextGame.run(&mut contest, &mut events)?,
            Intent::Save(name) => SaveMatch { name }.run(&self.record, store, &mut events)?,
            Intent::ShowBoard => ShowBoard.run(&contest, &mut events)?,
        }
        self.commit(contest, events, store, presenter)
    }

    /// Takes the answer to a search. It is dropped if the match has moved on since the search began.
    pub fn handle_found(
        &mut self,
        work: &Work,
        found: Found,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        if self.due_work() != Some(work) {
            return Ok(());
        }
        self.search = Search::Done(found);
        let mut contest = self.contest().clone();
        let mut events = Vec::new();
        match (work.task, found) {
            (Task::Move(_), Found::Move(position)) => {
                if let Some(mark) = contest.game().to_move() {
                    TakeTurn { mark, position }.run(&mut contest, &mut events)?;
                }
            }
            (Task::Hint, Found::Advice(advice)) => GiveHint(advice).run(&mut events)?,
            (Task::Review, Found::Mistake(mistake)) => {
                ExplainLoss(mistake).run(&contest, &mut events)?
            }
            (Task::Retry, review) => Retry { review }.run(&mut contest, &mut events)?,
            // The search found nothing, or not what it was looking for.
            (Task::Move(_) | Task::Hint | Task::Review, _) => {}
        }
        self.commit(contest, events, store, presenter)
    }

    /// Ends the game against a player who has not asked for that, such as one who stays away.
    pub(crate) fn concede(
        &mut self,
        loser: Mark,
        by: Concession,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        let mut contest = self.contest().clone();
        let mut events = Vec::new();
        Concede { loser, by }.run(&mut contest, &mut events)?;
        self.commit(contest, events, store, presenter)
    }

    /// Leaves this match for a new one, which goes into the same record.
    pub fn start_another(
        &mut self,
        start: StartGame,
        chance: &mut dyn Chance,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        let mut events = Vec::new();
        self.record.start(start.run(chance, &mut events)?);
        self.search = Search::due_in(self.contest());
        self.store_then_present(events, store, presenter)
    }

    /// Stores the match now, without waiting for a change. Call it after resuming into another store.
    pub fn keep(&self, store: &mut dyn RecordStore, presenter: &mut dyn Presenter) -> Result<()> {
        self.store_then_present(Vec::new(), store, presenter)
    }

    /// Keeps only the current game, for a match that may go on for ever and needs no record.
    pub fn forget_earlier_games(&mut self) {
        self.record = Record::new(self.contest().clone());
    }
}

/// Asking a session.
impl Session {
    /// The match as it stands.
    pub fn contest(&self) -> &Match {
        self.record.current()
    }

    /// All the games so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// What the match is waiting for, and what this asker may do.
    pub fn situation(&self, asker: Asker) -> Situation<'_> {
        Situation::of(self.contest(), asker)
    }

    /// A search to begin now. Each is handed out once, and replaces any before it.
    pub fn poll_work(&mut self) -> Option<Work> {
        self.search.hand_out()
    }

    /// The search whose answer is still wanted. Any other can be stopped.
    pub fn due_work(&self) -> Option<&Work> {
        self.search.awaited()
    }

    /// What a search has found about the game as it stands.
    pub fn found(&self) -> Option<Found> {
        self.search.found()
    }
}

impl Session {
    /// If a use case has changed its copy of the match, makes that the match in play, and stores it.
    /// Then presents the use case's events.
    fn commit(
        &mut self,
        contest: Match,
        events: Vec<Event>,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        if contest == *self.contest() {
            return present_all(events, presenter);
        }
        self.move_on_to(contest);
        self.store_then_present(events, store, presenter)
    }

    fn move_on_to(&mut self, contest: Match) {
        self.search = Search::due_in(&contest);
        self.record.update(contest);
    }

    fn store_then_present(
        &self,
        mut events: Vec<Event>,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        if let Err(error) = store.keep(&self.record) {
            events.push(not_saved(&error));
        }
        present_all(events, presenter)
    }
}

fn present_all(events: Vec<Event>, presenter: &mut dyn Presenter) -> Result<()> {
    for event in events {
        presenter.present(event)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use mockall::Sequence;
    use mockall::predicate::eq;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::NoStore;
    use crate::boundaries::mocks::{MockPresenter, MockRecordStore, a_mistake, some_advice};
    use crate::entities::Level;
    use crate::entities::examples::*;

    fn ask(session: &mut Session, intent: Intent) -> Vec<Event> {
        let mut events = Vec::new();
        session
            .handle_intent(Asker::Screen, intent, &mut NoStore, &mut events)
            .unwrap();
        events
    }

    fn answer(session: &mut Session, work: &Work, found: Found) -> Vec<Event> {
        let mut events = Vec::new();
        session
            .handle_found(work, found, &mut NoStore, &mut events)
            .unwrap();
        events
    }

    #[rstest]
    #[case::a_move(&[5], Intent::Move(cell(1)), &[5, 1])]
    #[case::undo(&[5, 1], Intent::Undo, &[5])]
    #[case::undo_after_the_end(FIRST_WINS, Intent::Undo, &[1, 4, 2, 5])]
    #[case::restart(&[5, 1], Intent::Restart, &[])]
    #[case::the_next_game(DRAWN, Intent::NextGame, &[])]
    fn each_intent_reaches_its_use_case(
        #[case] before: &[usize],
        #[case] intent: Intent,
        #[case] after: &[usize],
    ) {
        let mut session = Session::from_match(match_after(before));
        ask(&mut session, intent);
        assert_eq!(session.contest().game(), &game_after(after));
    }

    #[test]
    fn a_move_is_stored_before_anyone_is_told() {
        let mut order = Sequence::new();
        let mut store = MockRecordStore::new();
        store
            .expect_keep()
            .with(eq(Record::new(match_after(&[5]))))
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
        let mut presenter = MockPresenter::new();
        presenter
            .expect_present()
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));

        Session::from_match(match_after(&[]))
            .handle_intent(
                Asker::Screen,
                Intent::Move(cell(5)),
                &mut store,
                &mut presenter,
            )
            .unwrap();
    }

    #[test]
    fn looking_at_a_match_writes_nothing() {
        let mut store = MockRecordStore::new();
        store.expect_keep().never();
        let record = Record::new(match_after(&[5]));
        let mut events = Vec::new();

        let mut session = Session::resume(record, &mut store, &mut events).unwrap();
        session
            .handle_intent(Asker::Screen, Intent::ShowBoard, &mut store, &mut events)
            .unwrap();
    }

    #[test]
    fn a_failure_to_store_is_reported_and_play_goes_on() {
        let mut store = MockRecordStore::new();
        store.expect_keep().returning(|_| Err(anyhow!("disk full")));
        let mut session = Session::from_match(match_after(&[]));
        let mut events = Vec::new();
        session
            .handle_intent(
                Asker::Screen,
                Intent::Move(cell(5)),
                &mut store,
                &mut events,
            )
            .unwrap();
        assert_eq!(session.contest(), &match_after(&[5]));
        assert_eq!(events[1..], [Event::NotSaved("disk full".into())]);
    }

    #[test]
    fn the_record_has_each_game_once_however_it_came_about() {
        let mut session = Session::from_match(match_after(FIRST_WINS));
        ask(&mut session, Intent::Undo);
        ask(&mut session, Intent::Move(cell(3)));
        ask(&mut session, Intent::NextGame);
        ask(&mut session, Intent::Move(cell(5)));
        ask(&mut session, Intent::Restart);
        let games: Vec<_> = session.record().games().map(Match::game).collect();
        assert_eq!(games, [&game_after(FIRST_WINS), &game_after(&[])]);
    }

    #[test]
    fn the_computers_move_is_handed_out_once_and_counts_once() {
        let mut session = Session::from_match(against_the_computer(&[]));
        ask(&mut session, Intent::Move(cell(5)));
        let work = session.poll_work().unwrap();
        assert_eq!(work.task, Task::Move(Level::Easy));
        assert_eq!(session.poll_work(), None);

        answer(&mut session, &work, Found::Move(cell(1)));
        answer(&mut session, &work, Found::Move(cell(2)));
        assert_eq!(session.contest(), &against_the_computer(&[5, 1]));
    }

    #[test]
    fn an_answer_is_dropped_once_the_match_has_moved_on() {
        let mut session = Session::from_match(against_the_computer(&[5]));
        let work = session.poll_work().unwrap();
        ask(&mut session, Intent::Undo);
        ask(&mut session, Intent::Move(cell(9)));
        assert_eq!(answer(&mut session, &work, Found::Move(cell(1))), []);
    }

    #[test]
    fn asking_for_a_hint_again_starts_no_second_search() {
        let mut session = Session::from_match(match_after(&[]));
        ask(&mut session, Intent::Hint);
        let work = session.poll_work().unwrap();
        ask(&mut session, Intent::Hint);
        assert_eq!(session.poll_work(), None);

        let events = answer(&mut session, &work, Found::Advice(some_advice()));
        assert_eq!(events, [Event::Hinted(some_advice())]);
    }

    #[test]
    fn a_hint_that_has_been_found_is_given_again_without_a_search() {
        let mut session = Session::from_match(match_after(&[]));
        ask(&mut session, Intent::Hint);
        let work = session.poll_work().unwrap();
        answer(&mut session, &work, Found::Advice(some_advice()));

        let events = ask(&mut session, Intent::Hint);
        assert_eq!(events, [Event::Hinted(some_advice())]);
        assert_eq!(session.poll_work(), None);
    }

    #[test]
    fn a_retry_goes_back_to_the_move_that_the_explanation_named() {
        let mut session = Session::from_match(match_after(FIRST_WINS));
        let review = session.poll_work().unwrap();
        answer(&mut session, &review, Found::Mistake(a_mistake()));
        ask(&mut session, Intent::Retry);
        assert_eq!(session.contest(), &match_after(&[1, 4, 2]));
    }

    #[test]
    fn a_retry_before_the_explanation_waits_for_a_search() {
        let mut session = Session::from_match(match_after(FIRST_WINS));
        assert_eq!(ask(&mut session, Intent::Retry), []);
        let work = session.poll_work().unwrap();
        answer(&mut session, &work, Found::Mistake(a_mistake()));
        assert_eq!(session.contest(), &match_after(&[1, 4, 2]));
    }

    #[test]
    fn a_retry_searches_again_if_the_explanation_found_nothing() {
        let mut session = Session::from_match(match_after(FIRST_WINS));
        let review = session.poll_work().unwrap();
        answer(&mut session, &review, Found::Nothing);
        assert_eq!(ask(&mut session, Intent::Retry), []);
        assert_eq!(session.poll_work().unwrap().task, Task::Retry);
    }

    #[test]
    fn a_loss_is_explained_once() {
        let mut session = Session::from_match(match_after(&[1, 4, 2, 5]));
        ask(&mut session, Intent::Move(cell(3)));
        let work = session.poll_work().unwrap();
        let explained = Event::Reviewed {
            player: person("Blue"),
            mistake: a_mistake(),
        };
        assert_eq!(
            answer(&mut session, &work, Found::Mistake(a_mistake())),
            [explained]
        );

        ask(&mut session, Intent::Save(None));
        assert_eq!(session.poll_work(), None);
    }
}

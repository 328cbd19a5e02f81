//! Released items that newer ones have replaced. They keep working, and there is no need to read them.
//! Their tests are in `tests/released`.
#![allow(deprecated)]

use core::time::Duration;

use anyhow::Result;

use super::explain_loss::ExplainLoss;
use super::give_hint::GiveHint;
use super::online::{AtTable, OpenTable};
use super::{Asker, Session};
use crate::boundaries::{Event, Intent, NoStore, Presenter, Request, Task, Work};
use crate::entities::online::{Moment, Table};
use crate::entities::{Concession, Mark, Match, Position, Refusal};

/// Turns a request into a use case.
#[derive(Clone, Debug)]
#[deprecated(note = "hold a `Session`, and call `handle_intent`")]
pub struct Dispatch {
    /// Who is asking.
    pub asker: Asker,
    /// What they ask for.
    pub request: Request,
}

impl Dispatch {
    /// Runs the use case, or presents why not. Returns the search that this has made due, if any.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<Option<Work>> {
        if let Some(intent) = self.request.intent() {
            return self.run_intent(intent, contest, presenter);
        }
        if let Request::Advice(advice) = self.request {
            GiveHint(advice).run(presenter)?;
        } else if let Request::Mistake(mistake) = self.request {
            ExplainLoss(mistake).run(contest, presenter)?;
        } else {
            presenter.present(Event::Rejected(Refusal::Unreadable))?;
        }
        Ok(Work::due(contest).filter(|work| work.task != Task::Review))
    }

    fn run_intent(
        self,
        intent: Intent,
        contest: &mut Match,
        presenter: &mut dyn Presenter,
    ) -> Result<Option<Work>> {
        let was_over = contest.game().is_over();
        let mut session = Session::of(contest.clone());
        let is_turned_away = match session.situation(self.asker).check(&intent) {
            Ok(()) => false,
            Err(refusal) => {
                intent == Intent::Hint || [Refusal::NotAllowed, Refusal::Busy].contains(&refusal)
            }
        };
        let told = session.handle_intent(self.asker, intent, &mut NoStore, presenter);
        *contest = session.contest().clone();
        told?;
        // A loss is reviewed when the game ends, and not for each request after that.
        if is_turned_away || (was_over && contest.game().is_over()) {
            return Ok(None);
        }
        Ok(session.poll_work())
    }
}

impl Asker {
    /// Who is taken to send the answer to this work: the seat that is to move, if any.
    #[deprecated(note = "`Session::handle_found` needs no asker")]
    pub fn doing(work: &Work) -> Self {
        work.contest
            .game()
            .to_move()
            .map_or(Self::Screen, Self::Seat)
    }
}

/// The one search that a match is waiting for, if it is waiting for any.
///
/// A front end that searches on another thread keeps one of these beside its match.
#[derive(Clone, Debug, Default)]
#[deprecated(note = "a `Session` keeps its own search: see `poll_work` and `handle_found`")]
pub struct Agenda(Option<Work>);

impl Agenda {
    /// The search that is wanted now.
    pub fn work(&self) -> Option<&Work> {
        self.0.as_ref()
    }

    /// Takes note of what has become due, and says whether another search is now wanted.
    /// If the match has not changed, the search under way goes on, and no second one starts.
    pub fn update(&mut self, contest: &Match, due: Option<Work>) -> bool {
        let is_unchanged = self
            .work()
            .map_or(due.is_none(), |work| work.contest == *contest);
        if !is_unchanged {
            self.0 = due;
        }
        !is_unchanged
    }

    /// Ends the wait for this search. If the match has moved on, says no: the answer is stale.
    pub fn close(&mut self, answered: &Work) -> bool {
        self.0.take_if(|wanted| wanted == answered).is_some()
    }
}

/// What a player can do at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated(note = "use an `Intent`, or the method of `AtTable` with this name")]
pub enum Act {
    /// Take a turn.
    Move(Position),
    /// Give up the game.
    Concede(Concession),
    /// Ask for another game.
    Rematch,
    /// Go away, which starts the grace time.
    Leave,
    /// Come back, or just see the table again.
    Resume,
}

impl AtTable<'_> {
    /// Does what the holder of a mark asks.
    #[deprecated(note = "use `handle_intent`, `concede`, `leave` or `resume` on an `OpenTable`")]
    pub fn act(&mut self, table: &mut Table, mark: Mark, act: Act) -> Result<()> {
        let mut open = OpenTable::new(table.clone(), self.now);
        let seat = Asker::Seat(mark);
        let told = match act {
            Act::Move(position) => self.handle_intent(&mut open, seat, Intent::Move(position)),
            Act::Concede(by) => self.concede(&mut open, mark, by),
            Act::Rematch if table.seats.share_a_screen() => {
                self.handle_intent(&mut open, Asker::Screen, Intent::NextGame)
            }
            Act::Rematch => self.handle_intent(&mut open, seat, Intent::NextGame),
            Act::Leave => self.leave(&mut open, mark),
            Act::Resume => self.resume(&mut open, mark),
        };
        *table = open.to_table();
        told
    }
}

/// The mark that has kept its opponent waiting for the whole grace time, if one has.
#[deprecated(note = "use `OpenTable::overdue`")]
pub fn overdue(table: &Table, now: Moment, grace: Duration) -> Option<Mark> {
    OpenTable::new(table.clone(), now).overdue(now, grace)
}

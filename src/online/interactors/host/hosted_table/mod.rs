//! Playing at one table: running a use case, telling what came of it, and asking for the next search.
//! What depends on the time is in `timing`.

mod timing;

use alloc::vec::Vec;

use anyhow::Result;

use super::audience::Audience;
use super::client::Client;
use super::clock::Clock;
use super::roll_call::RollCall;
use super::view::View;
use super::world::{Output, World};
use crate::boundaries::{Found, Intent, Task, Work};
use crate::entities::{Mark, Position, Refusal};
use crate::online::boundaries::OnlineEvent;
use crate::online::entities::{Moment, OnlineRefusal, ReservedSeat, TableId, Token, Visitor};
use crate::online::interactors::at_table::AtTable;
use crate::online::interactors::open_table::OpenTable;

/// An open table, with the visitors who are connected to it.
#[derive(Debug)]
pub(super) struct HostedTable {
    table: OpenTable,
    audience: Audience,
    clock: Clock,
    /// Which players have shown that they are at the board. It is used only until both have, which
    /// starts the clock.
    roll_call: RollCall,
    /// The search that the adapter was last given, or `None` if it has been told to stop.
    search: Option<Task>,
    /// Whether the player to move was out of time at the last tick, so that this is told only once.
    was_time_up: bool,
}

impl HostedTable {
    /// A table that its first visitor is about to sit down at.
    pub fn new(table: OpenTable, clock: Clock) -> Self {
        Self {
            table,
            audience: Audience::default(),
            clock,
            roll_call: RollCall::default(),
            search: None,
            was_time_up: false,
        }
    }

    /// Does what a visitor at this table wants.
    pub fn handle_intent(
        &mut self,
        visitor: Visitor,
        intent: Intent,
        world: &mut World,
    ) -> Result<(), OnlineRefusal> {
        let mark = self.mark_of(visitor).ok_or(OnlineRefusal::NoGame)?;
        let opponent = self.table.seats.token(mark.other());
        let was_over = self.is_over();
        self.play(mark, intent, world);
        if was_over && !self.is_over() {
            self.wait_for_whoever_offered(opponent, world);
        }
        Ok(())
    }

    /// Takes the answer to a search.
    pub fn handle_found(&mut self, work: &Work, found: Found, world: &mut World) {
        let events = self.run(world, |at, table| at.handle_found(table, work, found));
        // The computer's move could not be stored, so it must be looked for again.
        if events == [OnlineEvent::Refused(OnlineRefusal::NotSaved)] {
            world.outbox.push(Output::Search(self.id(), work.clone()));
        }
        // A search for the losing move that finds none has no event, but the wait for it is over.
        if work.task == Task::Review && events.is_empty() {
            world.outbox.push(Output::ViewChanged(self.visitors()));
        }
        self.tell(events, None, world);
    }

    /// Shows a client their seat, and returns whoever was in it.
    pub fn sit_down(&mut self, client: Client, token: Token, world: &mut World) -> Option<Client> {
        let mark = self.table.seats.mark_of(token)?;
        if client.has_key {
            let is_awaited = self.clock.awaits(token);
            self.clock.add(ReservedSeat { token, is_awaited });
        } else {
            self.clock.remove(token);
        }
        let former = self.audience.add(token, client);
        for event in self.run(world, |at, table| at.resume(table, mark)) {
            let mut hearers = self.audience.hearers(&event, Some(token), &self.table);
            // Only the returning player needs the board again. The opponent is told just that they are back.
            if event != OnlineEvent::Back(mark) {
                hearers.retain(|&visitor| visitor == client.visitor);
            }
            world.tell(hearers, event);
        }
        former
    }

    /// Empties a seat, and tells the opponent.
    pub fn drop_out(&mut self, token: Token, world: &mut World) {
        let events = self.leave(token, world);
        self.tell(events, Some(token), world);
    }

    /// Empties a seat, and tells an opponent who wants notices.
    pub fn move_on(&mut self, token: Token, world: &mut World) {
        let events = self.leave(token, world);
        if self.audience.wants_notices() {
            self.tell(events, Some(token), world);
        }
    }

    pub fn view(&self, visitor: Visitor, now: Moment) -> Option<View<'_>> {
        let mark = self.mark_of(visitor)?;
        let token = self.table.seats.token(mark);
        let opponent = self.table.seats.token(mark.other());
        let is_calling_the_roll = self.clock.waits_for_both_players();
        let owes_an_answer = is_calling_the_roll && self.roll_call.owes_an_answer(token, opponent);
        let is_unheard = is_calling_the_roll && !self.roll_call.has_heard(token);
        Some(View {
            goes_on: self.pause().is_some(),
            is_about_to_go_on: self.is_about_to_go_on(),
            is_asked_if_here: owes_an_answer || is_unheard,
            ..View::of(&self.table, &self.clock, mark, owes_an_answer, now)
        })
    }

    /// The cell of this table's board that has this number.
    pub fn position(&self, number: usize) -> Result<Position, Refusal> {
        let size = self.table.contest().game().board().size();
        Position::numbered(number, size).ok_or(Refusal::OffBoard)
    }

    pub fn has_seat(&self, token: Token) -> bool {
        self.table.seats.mark_of(token).is_some()
    }

    pub fn is_over(&self) -> bool {
        self.table.contest().game().is_over()
    }

    pub fn visitors(&self) -> Vec<Visitor> {
        self.audience.visitors()
    }

    fn id(&self) -> TableId {
        self.table.seats.table()
    }

    fn mark_of(&self, visitor: Visitor) -> Option<Mark> {
        self.table.seats.mark_of(self.audience.token_of(visitor)?)
    }

    fn play(&mut self, mark: Mark, intent: Intent, world: &mut World) {
        let token = self.table.seats.token(mark);
        let asker = self.table.asker(mark);
        let events = self.run(world, |at, table| at.handle_intent(table, asker, intent));
        self.tell(events, Some(token), world);
    }

    fn leave(&mut self, token: Token, world: &mut World) -> Vec<OnlineEvent> {
        self.audience.remove(token);
        self.roll_call.forget(token);
        match self.table.seats.mark_of(token) {
            Some(mark) => self.run(world, |at, table| at.leave(table, mark)),
            None => Vec::new(),
        }
    }

    /// Runs a use case, and returns its events. Any change has been stored by then.
    fn run(
        &mut self,
        world: &mut World,
        use_case: impl FnOnce(&mut AtTable, &mut OpenTable) -> Result<()>,
    ) -> Vec<OnlineEvent> {
        let mut events = Vec::new();
        let mut at_table = AtTable {
            store: world.store,
            presenter: &mut events,
            now: world.now,
        };
        if let Err(error) = use_case(&mut at_table, &mut self.table) {
            world.outbox.push(Output::Log(error));
        }
        self.update_search(world);
        events
    }

    fn tell(&self, events: Vec<OnlineEvent>, asker: Option<Token>, world: &mut World) {
        for event in events {
            let hearers = self.audience.hearers(&event, asker, &self.table);
            world.tell(hearers, event);
        }
    }

    /// Starts the search that has become due, or stops the one that no longer is.
    fn update_search(&mut self, world: &mut World) {
        let due = self.table.session.due_work().map(|work| work.task);
        // Look for the losing move only if a client here would show it. The session keeps that search
        // due, so it still runs if such a client connects later.
        let is_wanted = due != Some(Task::Review) || self.audience.wants_reviews();
        if is_wanted && let Some(work) = self.table.poll_work() {
            self.search = Some(work.task);
            world.outbox.push(Output::Search(self.id(), work));
        } else if self.search.is_some() && self.search != due {
            self.search = None;
            world.outbox.push(Output::StopSearch(self.id()));
        }
    }
}

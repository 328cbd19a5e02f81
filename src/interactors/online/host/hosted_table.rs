//! Playing at one table: running a use case, telling what came of it, and asking for the next search.

use alloc::vec::Vec;
use core::time::Duration;

use anyhow::Result;

use super::audience::Audience;
use super::client::{Client, Pause};
use super::clock::Clock;
use super::interval::Interval;
use super::roll_call::RollCall;
use super::view::View;
use super::world::{Output, World};
use crate::boundaries::{Event, Found, Intent, OnlineEvent, Task, Work};
use crate::entities::online::reservation::{Reservation, ReservedSeat};
use crate::entities::online::{Moment, TableId, Token, Visitor};
use crate::entities::{Concession, Mark, Marks, Position, Refusal};
use crate::interactors::online::at_table::AtTable;
use crate::interactors::online::open_table::OpenTable;

/// An open table, with the visitors who are connected to it.
#[derive(Debug)]
pub(super) struct HostedTable {
    table: OpenTable,
    audience: Audience,
    clock: Clock,
    /// It is taken only while the clock is held.
    roll_call: RollCall,
    /// What the adapter was last asked to search for, unless it has been told to stop.
    search: Option<Task>,
    /// Whether the player to move was out of time at the last tick.
    was_time_up: bool,
    /// Whether the finished game is being studied, so that no other follows by itself.
    is_result_held: bool,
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
            is_result_held: false,
        }
    }

    /// Does what a visitor at this table wants.
    pub fn handle_intent(
        &mut self,
        visitor: Visitor,
        intent: Intent,
        world: &mut World,
    ) -> Result<(), Refusal> {
        let mark = self.mark_of(visitor).ok_or(Refusal::NoGame)?;
        self.play(mark, intent, world);
        Ok(())
    }

    /// Notes that a visitor is there. If their opponent is too, and time has yet to start, it starts.
    pub fn handle_sign_of_life(&mut self, client: Client, world: &mut World) {
        if !self.clock.is_held() {
            return;
        }
        let Some(mark) = self.mark_of(client.visitor) else {
            return;
        };
        let token = self.table.seats.token(mark);
        let opponent = self.table.seats.token(mark.other());
        self.roll_call.hear(token, client, world.now);
        if self.roll_call.is_there(opponent, world.now) {
            self.start_the_clock(world);
        }
        world.outbox.push(Output::ViewChanged(self.visitors()));
    }

    /// Takes the answer to a search.
    pub fn handle_found(&mut self, work: &Work, found: Found, world: &mut World) {
        let events = self.run(world, |at, table| at.handle_found(table, work, found));
        // The computer's move could not be stored, so it must be looked for again.
        if events == [Event::Rejected(Refusal::NotSaved)] {
            world.outbox.push(Output::Search(self.id(), work.clone()));
        }
        self.tell(events, None, world);
    }

    /// Gives a visitor the game, if their opponent has run out of time.
    pub fn claim(&mut self, visitor: Visitor, world: &mut World) -> Result<(), Refusal> {
        let mark = self.mark_of(visitor).ok_or(Refusal::NoGame)?;
        self.clock.check_claim(&self.table, mark, world.now)?;
        let events = self.run(world, |at, table| {
            at.concede(table, mark.other(), Concession::Time)
        });
        self.tell(events, Some(self.table.seats.token(mark)), world);
        Ok(())
    }

    /// Keeps a finished game on the board until the next is asked for.
    pub fn hold_the_result(&mut self, world: &mut World) {
        if self
            .interval(world.now)
            .and_then(Interval::time_left)
            .is_some()
        {
            self.is_result_held = true;
            world.outbox.push(Output::ViewChanged(self.visitors()));
        }
    }

    /// Ends a game that someone has left for too long, or starts one that follows by itself.
    pub fn handle_tick(&mut self, world: &mut World) {
        if let Some(absent) = self.clock.absent_too_long(&self.table, world.now) {
            let events = self.run(world, |at, table| {
                at.concede(table, absent, Concession::Absence)
            });
            self.tell(events, None, world);
        } else if let Some(mark) = self.whose_pause_is_over(world.now) {
            self.play(mark, Intent::NextGame, world);
        }
        let is_time_up = self.clock.is_time_up(&self.table, world.now);
        if is_time_up && !self.was_time_up {
            world.outbox.push(Output::ViewChanged(self.visitors()));
        }
        self.was_time_up = is_time_up;
    }

    /// Gives everyone the whole of their time again.
    pub fn restart_time(&mut self, now: Moment) {
        self.table.changed = now;
        self.table.seats.restart_grace(now);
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
            // The opponent knows how the game stands. Their only news is the return.
            if event != Event::Online(OnlineEvent::Back(mark)) {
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
        let is_asked_if_here = self.clock.is_held() && self.roll_call.asks(token, opponent);
        Some(View {
            goes_on: self.pause().is_some(),
            interval: self.interval(now),
            ..View::of(&self.table, &self.clock, mark, is_asked_if_here, now)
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

    fn leave(&mut self, token: Token, world: &mut World) -> Vec<Event> {
        self.audience.remove(token);
        self.roll_call.forget(token);
        match self.table.seats.mark_of(token) {
            Some(mark) => self.run(world, |at, table| at.leave(table, mark)),
            None => Vec::new(),
        }
    }

    /// The players are at the board together for the first time.
    fn start_the_clock(&mut self, world: &mut World) {
        let mut reservations = Vec::new();
        for mark in Mark::BOTH {
            let token = self.table.seats.token(mark);
            if self.clock.awaits(token)
                && let Some(client) = self.audience.client_in(token)
            {
                let is_awaited = false;
                let seat = ReservedSeat { token, is_awaited };
                self.clock.add(seat);
                reservations.push((client.visitor, Some(Reservation::Seat(seat))));
            }
        }
        // If this fails, the worst is that they must meet once more after a restart.
        if let Err(error) = world.store.reserve(&reservations, world.now) {
            world.outbox.push(Output::Log(error));
        }
        self.roll_call = RollCall::default();
        self.restart_time(world.now);
    }

    /// The pause after which the next game starts by itself, if it does, and whose pause it is.
    fn pause(&self) -> Option<(Token, Pause)> {
        match self.table.contest().marks() {
            Marks::Kept => self.audience.pause(),
            Marks::Swapped => None,
        }
    }

    fn interval(&self, now: Moment) -> Option<Interval> {
        let (_, pause) = self.pause()?;
        Interval::at(&self.table, pause, self.is_result_held, now)
    }

    fn whose_pause_is_over(&self, now: Moment) -> Option<Mark> {
        if self.interval(now)?.time_left()? > Duration::ZERO {
            return None;
        }
        let (token, _) = self.pause()?;
        self.table.seats.mark_of(token)
    }

    /// Runs a use case, and returns its events. By then, what they tell of is stored.
    fn run(
        &mut self,
        world: &mut World,
        use_case: impl FnOnce(&mut AtTable, &mut OpenTable) -> Result<()>,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        let mut at_table = AtTable {
            store: world.store,
            presenter: &mut events,
            now: world.now,
        };
        if let Err(error) = use_case(&mut at_table, &mut self.table) {
            world.outbox.push(Output::Log(error));
        }
        if !self.is_over() {
            self.is_result_held = false;
        }
        self.update_search(world);
        events
    }

    fn tell(&self, events: Vec<Event>, asker: Option<Token>, world: &mut World) {
        for event in events {
            let hearers = self.audience.hearers(&event, asker, &self.table);
            world.tell(hearers, event);
        }
    }

    /// Starts the search that has become due, or stops the one that no longer is.
    fn update_search(&mut self, world: &mut World) {
        let due = self.table.session.due_work().map(|work| work.task);
        // A review stays due, so it is made if someone who wants it sits down later.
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

//! What time does at a table: the limits start, a game is lost on time, and a pause ends.

use alloc::vec::Vec;
use core::time::Duration;

use super::HostedTable;
use crate::boundaries::Intent;
use crate::entities::{Concession, Mark, Rotation};
use crate::interactors::Asker;
use crate::online::entities::{
    AnyRefusal, Moment, OnlineRefusal, Reservation, ReservedSeat, Token, Visitor,
};
use crate::online::interactors::host::client::Client;
use crate::online::interactors::host::roll_call::RollCall;
use crate::online::interactors::host::world::{Output, World};

impl HostedTable {
    /// Notes that a visitor is there. Time limits that have yet to start do so once both players are.
    pub fn handle_sign_of_life(&mut self, client: Client, world: &mut World) {
        if !self.clock.waits_for_both_players() {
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

    /// Gives a visitor the game, if their opponent has run out of time.
    pub fn claim(&mut self, visitor: Visitor, world: &mut World) -> Result<(), AnyRefusal> {
        let mark = self.mark_of(visitor).ok_or(OnlineRefusal::NoGame)?;
        self.clock.check_claim(&self.table, mark, world.now)?;
        let events = self.run(world, |at, table| {
            at.concede(table, mark.other(), Concession::Time)
        });
        self.tell(events, Some(self.table.seats.token(mark)), world);
        Ok(())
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

    /// Someone who has offered a rematch may have walked off since. If they can be asked, the new
    /// game's time waits for them.
    pub(super) fn wait_for_whoever_offered(&mut self, token: Token, world: &mut World) {
        let client = self.audience.client_in(token);
        if self.table.is_apart() && client.is_some_and(|client| client.answers_roll_call) {
            self.set_awaited(true, world);
        }
    }

    /// Starts both players' time, now that they are at the board together for the first time.
    fn start_the_clock(&mut self, world: &mut World) {
        self.set_awaited(false, world);
        self.restart_time(world.now);
    }

    /// Stores whether the time of the players with keys has yet to start, and clears the roll call.
    fn set_awaited(&mut self, is_awaited: bool, world: &mut World) {
        let mut reservations = Vec::new();
        for mark in Mark::BOTH {
            let token = self.table.seats.token(mark);
            if let Some(client) = self.audience.client_in(token)
                && client.has_key
            {
                let seat = ReservedSeat { token, is_awaited };
                self.clock.add(seat);
                reservations.push((client.visitor, Some(Reservation::Seat(seat))));
            }
        }
        // If this is not stored, only a restarted server gets it wrong, so play goes on.
        if let Err(error) = world.store.reserve(&reservations, world.now) {
            world.outbox.push(Output::Log(error));
        }
        self.roll_call = RollCall::default();
    }

    /// If the next game starts automatically: the seat that asked for that, and how long it waits first.
    pub(super) fn pause(&self) -> Option<(Token, Duration)> {
        match self.table.contest().rotation() {
            Rotation::KeepMarks => self.audience.pause(),
            Rotation::SwapMarks => None,
        }
    }

    /// A loss that can be tried again is never hurried away: the next game has to be asked for.
    pub(super) fn is_about_to_go_on(&self) -> bool {
        let situation = self.table.session.situation(Asker::Screen);
        self.pause().is_some() && self.is_over() && !situation.allows(&Intent::Retry)
    }

    fn whose_pause_is_over(&self, now: Moment) -> Option<Mark> {
        let (token, pause) = self.pause()?;
        if !self.is_about_to_go_on() || now.since(self.table.changed) < pause {
            return None;
        }
        self.table.seats.mark_of(token)
    }
}

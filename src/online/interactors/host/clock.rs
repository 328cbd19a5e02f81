//! Who has a time limit, and how much of it they have left.

use alloc::vec::Vec;
use core::time::Duration;

use crate::entities::{Mark, Refusal};
use crate::online::entities::{AnyRefusal, Moment, OnlineRefusal, ReservedSeat, Token};
use crate::online::interactors::open_table::OpenTable;

/// What whoever runs the server has chosen.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How long a player may be away before the other wins.
    pub grace: Duration,
    /// How long a player with a key may think before the other can claim the game.
    pub move_time: Duration,
    /// The most games in the store.
    pub games: usize,
}

/// The rules of time at one table.
#[derive(Debug)]
pub(super) struct Clock {
    limits: Limits,
    /// The seats of the players with keys. Only they have a limited time for a move.
    reserved: Vec<ReservedSeat>,
}

impl Clock {
    /// A clock for players without keys.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            reserved: Vec::new(),
        }
    }

    /// Notes that the holder of a seat has a key.
    pub fn add(&mut self, seat: ReservedSeat) {
        self.remove(seat.token);
        self.reserved.push(seat);
    }

    /// Notes that the holder of a seat has no key.
    pub fn remove(&mut self, token: Token) {
        self.reserved.retain(|seat| seat.token != token);
    }

    pub fn grace(&self) -> Duration {
        self.limits.grace
    }

    /// Whether the time limits have yet to start. If a player may have walked off while
    /// waiting for the game, they start when both are first at the board together.
    pub fn waits_for_both_players(&self) -> bool {
        self.reserved.iter().any(|seat| seat.is_awaited)
    }

    /// Whether the time of the holder of this seat has yet to start.
    pub fn awaits(&self, token: Token) -> bool {
        self.seat(token).is_some_and(|seat| seat.is_awaited)
    }

    /// The mark that has lost by being away, if one has.
    pub fn absent_too_long(&self, table: &OpenTable, now: Moment) -> Option<Mark> {
        let absent = table.overdue(now, self.limits.grace)?;
        if self.awaits(table.seats.token(absent)) {
            return None;
        }
        Some(absent)
    }

    /// How long the player to move has, if time runs against them.
    pub fn time_left(&self, table: &OpenTable, now: Moment) -> Option<Duration> {
        let to_move = table.contest().game().to_move()?;
        let seat = self.seat(table.seats.token(to_move))?;
        if seat.is_awaited || !table.is_apart() {
            return None;
        }
        let used = now.since(table.changed);
        Some(self.limits.move_time.saturating_sub(used))
    }

    /// Whether the player to move has run out of time.
    pub fn is_time_up(&self, table: &OpenTable, now: Moment) -> bool {
        self.time_left(table, now) == Some(Duration::ZERO)
    }

    /// Why this mark cannot claim the game on time, if it cannot.
    pub fn check_claim(
        &self,
        table: &OpenTable,
        mark: Mark,
        now: Moment,
    ) -> Result<(), AnyRefusal> {
        let Some(to_move) = table.contest().game().to_move() else {
            return Err(Refusal::GameOver.into());
        };
        let opponent = table.seats.token(mark.other());
        if !table.is_apart() || self.seat(opponent).is_none() {
            return Err(Refusal::NotAllowed.into());
        }
        if to_move == mark || !self.is_time_up(table, now) {
            return Err(OnlineRefusal::TooSoon.into());
        }
        Ok(())
    }

    fn seat(&self, token: Token) -> Option<&ReservedSeat> {
        self.reserved.iter().find(|seat| seat.token == token)
    }
}

//! The tables that someone is connected to. The rest are only in the store, and cost no memory.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedSender;

use super::audience::{Reach, tell_table};
use super::guests::Guests;
use super::not_saved;
use crate::adapters::random::{Dice, unguessable};
use crate::boundaries::{Event, GameStore};
use crate::entities::online::{Moment, Secret, Table, TableId, Token, Visitor};
use crate::entities::{Concession, Game, Level, Mark, Match, PerMark, Player, Position, Refusal};
use crate::interactors::StartGame;
use crate::interactors::online::{Act, AtTable, overdue};

pub struct Tables {
    pub(super) guests: Guests,
    tables: HashMap<TableId, Table>,
    store: Box<dyn GameStore + Send>,
    dice: Dice,
    computer: UnboundedSender<(ComputerTurn, Dice)>,
}

/// A move that the computer owes. It is worked out elsewhere, so that the hub never waits for it.
#[derive(Clone, Debug)]
pub struct ComputerTurn {
    pub level: Level,
    /// The match as it stood. If it has changed by the time the move is ready, the move is dropped.
    pub contest: Match,
    table: TableId,
    mark: Mark,
}

impl Tables {
    pub fn new(
        store: Box<dyn GameStore + Send>,
        dice: Dice,
        computer: UnboundedSender<(ComputerTurn, Dice)>,
    ) -> Self {
        Self {
            guests: Guests::default(),
            tables: HashMap::new(),
            store,
            dice,
            computer,
        }
    }

    /// Makes the computer's move, unless its game has moved on. Returns whether the move is still owed.
    pub fn computer_moves(&mut self, turn: &ComputerTurn, position: Position, now: Moment) -> bool {
        let is_owed = |this: &Self| {
            this.tables
                .get(&turn.table)
                .is_some_and(|table| table.contest() == &turn.contest)
        };
        if is_owed(self) {
            self.act(
                turn.table,
                turn.mark,
                Act::Move(position),
                Reach::Table,
                now,
            );
        }
        is_owed(self)
    }

    /// Ends the games in which someone has been away too long.
    ///
    /// It looks at each table as it is now, so there is no timer to outlive the game that it was for.
    pub fn forfeit_overdue(&mut self, now: Moment, grace: Duration) {
        let late = self
            .tables
            .values()
            .filter_map(|table| Some((table.id(), overdue(table, now, grace)?)));
        for (id, mark) in Vec::from_iter(late) {
            self.act(
                id,
                mark,
                Act::Concede(Concession::Absence),
                Reach::Table,
                now,
            );
        }
    }

    pub fn clear_before(&mut self, moment: Moment) {
        self.store.clear_before(moment).map_err(not_saved).ok();
    }

    pub(super) fn game_of(&self, visitor: Visitor) -> Option<&Game> {
        Some(
            self.tables
                .get(&self.guests.token_of(visitor)?.table)?
                .contest()
                .game(),
        )
    }

    /// Starts a game and seats these visitors at it.
    pub(super) fn open(
        &mut self,
        start: StartGame,
        seats: &[(Mark, Visitor)],
        now: Moment,
    ) -> Result<(), Refusal> {
        let secret = || unguessable().map(Secret).map_err(not_saved);
        let (secrets, mut events) = (
            PerMark {
                x: secret()?,
                o: secret()?,
            },
            Vec::new(),
        );
        let mut at_table = AtTable {
            store: self.store.as_mut(),
            presenter: &mut events,
            now,
        };
        let table = at_table
            .open(start, secrets, &mut self.dice)
            .map_err(not_saved)?;
        for &(mark, visitor) in seats {
            self.leave(visitor, Reach::Notice, now);
            self.guests.sit(visitor, table.token(mark));
        }
        let id = table.id();
        self.tables.insert(id, table);
        self.announce(id, Mark::X, Reach::Table, &events);
        Ok(())
    }

    /// Gives a visitor the seat that a token opens, and returns whoever it was taken from.
    pub(super) fn resume(
        &mut self,
        visitor: Visitor,
        token: Token,
        now: Moment,
    ) -> Result<Option<Visitor>, Refusal> {
        let table = match self.tables.get(&token.table) {
            Some(table) => Some(table.clone()),
            None => self.store.load(token.table).map_err(not_saved)?,
        };
        let table = table.ok_or(Refusal::UnknownToken)?;
        let mark = table.mark_of(token).ok_or(Refusal::UnknownToken)?;
        if self.guests.token_of(visitor) != Some(token) {
            self.leave(visitor, Reach::Notice, now);
        }
        if !self.tables.contains_key(&token.table) {
            self.take_up(table, now);
        }
        let displaced = self.guests.sit(visitor, token);
        self.act(token.table, mark, Act::Resume, Reach::Asker, now);
        Ok(displaced)
    }

    pub(super) fn act_for(
        &mut self,
        visitor: Visitor,
        act: Act,
        now: Moment,
    ) -> Result<(), Refusal> {
        let (id, mark) = self
            .guests
            .token_of(visitor)
            .and_then(|token| self.seat_of(token))
            .ok_or(Refusal::NoGame)?;
        self.act(id, mark, act, Reach::Table, now);
        Ok(())
    }

    /// Takes a visitor from their table, if they have one, and lets the table go if that empties it.
    pub(super) fn leave(&mut self, visitor: Visitor, reach: Reach, now: Moment) {
        let Some((id, mark)) = self
            .guests
            .stand(visitor)
            .and_then(|token| self.seat_of(token))
        else {
            return;
        };
        if self
            .tables
            .get(&id)
            .and_then(|table| self.guests.holder(table.token(mark.other())))
            .is_some()
        {
            self.act(id, mark, Act::Leave, reach, now);
        } else {
            self.tables.remove(&id);
        }
    }

    /// Brings a table back from the store. Nobody is at it yet, so its people count as away.
    fn take_up(&mut self, table: Table, now: Moment) {
        let (id, players) = (table.id(), table.contest().players().clone());
        self.tables.insert(id, table);
        for mark in Mark::BOTH
            .into_iter()
            .filter(|&mark| players[mark].is_person())
        {
            self.act(id, mark, Act::Leave, Reach::Table, now);
        }
    }

    fn seat_of(&self, token: Token) -> Option<(TableId, Mark)> {
        Some((token.table, self.tables.get(&token.table)?.mark_of(token)?))
    }

    fn act(&mut self, id: TableId, mark: Mark, act: Act, reach: Reach, now: Moment) {
        let Some(table) = self.tables.get_mut(&id) else {
            return;
        };
        let mut events = Vec::new();
        let mut at_table = AtTable {
            store: self.store.as_mut(),
            presenter: &mut events,
            now,
        };
        // The events tell the player of a failure already, so it has only to be logged.
        at_table.act(table, mark, act).map_err(not_saved).ok();
        self.announce(id, mark, reach, &events);
    }

    /// Tells the players what has happened, and the computer too if that gave it the turn.
    fn announce(&mut self, id: TableId, asker: Mark, reach: Reach, events: &[Event]) {
        let Some(table) = self.tables.get(&id) else {
            return;
        };
        tell_table(&mut self.guests, table, asker, reach, events);
        let contest = table.contest();
        if let Some(mark) = contest.game().to_move()
            && let Player::Computer(level) = contest.players()[mark]
            && events
                .iter()
                .any(|event| matches!(event, Event::Started { .. } | Event::Moved { .. }))
        {
            let turn = ComputerTurn {
                level,
                contest: contest.clone(),
                table: id,
                mark,
            };
            // This fails only while the server is stopping.
            self.computer.send((turn, self.dice.split())).ok();
        }
    }

    #[cfg(test)]
    pub(super) fn in_memory(&self) -> usize {
        self.tables.len()
    }
}

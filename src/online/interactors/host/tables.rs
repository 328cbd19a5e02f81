//! Opening a table, sitting down at it, and getting up.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use anyhow::Result;

use super::client::Client;
use super::clock::{Clock, Limits};
use super::hosted_table::HostedTable;
use super::world::{Failure, Output, World};
use crate::entities::{Mark, Match, PerMark};
use crate::online::boundaries::OnlineEvent;
use crate::online::entities::{
    OnlineRefusal, Reservation, ReservedSeat, Screens, Seats, Secret, Table, TableId, Token,
    Visitor,
};
use crate::online::interactors::open_table::OpenTable;

/// When time starts to run, at a new table, against the players with keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TimeStarts {
    /// With the game.
    AtOnce,
    /// When both have been at the board together.
    OnMeeting,
}

/// The tables that someone is connected to, and who sits where.
#[derive(Debug)]
pub(super) struct Tables {
    limits: Limits,
    open: BTreeMap<TableId, HostedTable>,
    seated: BTreeMap<Visitor, Token>,
}

impl Tables {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            open: BTreeMap::new(),
            seated: BTreeMap::new(),
        }
    }

    /// Stores a new match, and seats one visitor for each screen. With two, the first is X.
    ///
    /// A visitor who is not among the `clients` is an inviter with a key, whose seat waits for them.
    pub fn open(
        &mut self,
        contest: Match,
        visitors: &[Visitor],
        time_starts: TimeStarts,
        clients: &BTreeMap<Visitor, Client>,
        world: &mut World,
    ) -> Result<(), Failure> {
        self.make_room(visitors, world)?;
        let mut people = Vec::from(Mark::BOTH);
        people.retain(|&mark| contest.players()[mark].is_person());
        let screens = new_screens(people.len() > visitors.len(), world)?;
        let seats = Seats::new(world.store.new_id(), screens);
        let mut table = Table { contest, seats };
        world.store.save(&table, world.now)?;

        let mut clock = Clock::new(self.limits);
        let mut reservations = Vec::new();
        let mut here = Vec::new();
        for (&mark, &visitor) in people.iter().zip(visitors) {
            let token = table.token(mark);
            let client = clients.get(&visitor);
            match client {
                Some(&client) => here.push((client, token)),
                None => table.seats.leave(mark, world.now),
            }
            if client.is_none_or(|client| client.has_key) {
                let is_awaited = time_starts == TimeStarts::OnMeeting;
                let seat = ReservedSeat { token, is_awaited };
                clock.add(seat);
                reservations.push((visitor, Some(Reservation::Seat(seat))));
            }
        }
        world.store.reserve(&reservations, world.now)?;

        let id = table.id();
        let table = OpenTable::new(table, world.now);
        self.open.insert(id, HostedTable::new(table, clock));
        for (client, token) in here {
            self.sit_down(client, token, world);
        }
        Ok(())
    }

    /// Gives a visitor the seat that a token opens, and takes it from whoever had it.
    pub fn resume(
        &mut self,
        client: Client,
        token: Token,
        world: &mut World,
    ) -> Result<(), Failure> {
        match self.open.get(&token.table) {
            Some(table) if table.has_seat(token) => take_reservation(client, token, world)?,
            Some(_) => return Err(OnlineRefusal::UnknownToken.into()),
            None => {
                let table = self.load(token, world)?;
                take_reservation(client, token, world)?;
                self.open.insert(token.table, table);
            }
        }
        self.sit_down(client, token, world);
        Ok(())
    }

    /// A visitor's connection has closed. Their opponent is always told.
    pub fn drop_out(&mut self, visitor: Visitor, world: &mut World) {
        if let Some((table, token)) = self.stand_up(visitor, world) {
            table.drop_out(token, world);
        }
    }

    /// A visitor leaves a finished game for something else. Their opponent is told only if they
    /// have asked for notices.
    pub fn move_on(&mut self, visitor: Visitor, world: &mut World) {
        if let Some((table, token)) = self.stand_up(visitor, world) {
            table.move_on(token, world);
        }
    }

    pub fn get_mut(&mut self, id: TableId) -> Option<&mut HostedTable> {
        self.open.get_mut(&id)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut HostedTable> {
        self.open.values_mut()
    }

    pub fn table_of(&self, visitor: Visitor) -> Option<&HostedTable> {
        let token = self.seated.get(&visitor)?;
        self.open.get(&token.table)
    }

    pub fn table_of_mut(&mut self, visitor: Visitor) -> Result<&mut HostedTable, OnlineRefusal> {
        let token = self.seated.get(&visitor).ok_or(OnlineRefusal::NoGame)?;
        self.open.get_mut(&token.table).ok_or(OnlineRefusal::NoGame)
    }

    pub fn sits_at(&self, visitor: Visitor, token: Token) -> bool {
        self.seated.get(&visitor) == Some(&token)
    }

    /// Whether a visitor is in a game that has not ended.
    pub fn is_playing(&self, visitor: Visitor) -> bool {
        self.table_of(visitor).is_some_and(|table| !table.is_over())
    }

    /// Makes room in the store for one more table. A table that someone is connected to is never
    /// removed, unless all who are there are `leaving` it for the new one.
    fn make_room(&self, leaving: &[Visitor], world: &mut World) -> Result<(), Failure> {
        let is_in_use = |id| match self.open.get(&id) {
            Some(table) => table.visitors().iter().any(|it| !leaving.contains(it)),
            None => false,
        };
        if !world.store.make_room(self.limits.games, &is_in_use)? {
            return Err(OnlineRefusal::Full.into());
        }
        Ok(())
    }

    /// Fetches a table that nobody is at, for the holder of this token.
    fn load(&self, token: Token, world: &mut World) -> Result<HostedTable, Failure> {
        let stored = world.store.load(token.table)?;
        let stored = stored.ok_or(OnlineRefusal::UnknownToken)?;
        let mark = stored.mark_of(token).ok_or(OnlineRefusal::UnknownToken)?;
        // Saving renews the table's date, so that it is not cleared as old while someone is at it.
        // If that fails, the table can still be shown.
        if let Err(error) = world.store.save(&stored, world.now) {
            world.outbox.push(Output::Log(error));
        }
        let mut table = OpenTable::new(stored, world.now);
        let mut clock = Clock::new(self.limits);
        if table.is_apart() {
            table.seats.leave(mark.other(), world.now);
            for mark in Mark::BOTH {
                if let Some((_, seat)) = world.store.find_seat(table.seats.token(mark))? {
                    clock.add(seat);
                }
            }
        }
        Ok(HostedTable::new(table, clock))
    }

    fn sit_down(&mut self, client: Client, token: Token, world: &mut World) {
        if !self.sits_at(client.visitor, token) {
            self.change_seats(client.visitor, token, world);
        }
        let Some(table) = self.open.get_mut(&token.table) else {
            return;
        };
        if let Some(former) = table.sit_down(client, token, world)
            && former.visitor != client.visitor
        {
            self.seated.remove(&former.visitor);
            if former.wants_notices {
                world.tell_one(former.visitor, OnlineEvent::Unseated);
            }
        }
    }

    fn change_seats(&mut self, visitor: Visitor, token: Token, world: &mut World) {
        match self.seated.get(&visitor) {
            // They take the other seat at their own table, which must stay open for them.
            Some(&old) if old.table == token.table => {
                if let Some(table) = self.open.get_mut(&old.table) {
                    table.move_on(old, world);
                }
            }
            Some(_) => self.move_on(visitor, world),
            None => {}
        }
        self.seated.insert(visitor, token);
    }

    /// Takes a visitor from their seat. Their table is returned if someone else is at it, and
    /// otherwise closed.
    fn stand_up(
        &mut self,
        visitor: Visitor,
        world: &mut World,
    ) -> Option<(&mut HostedTable, Token)> {
        let token = self.seated.remove(&visitor)?;
        if self.open.get(&token.table)?.visitors() == [visitor] {
            self.open.remove(&token.table);
            world.outbox.push(Output::StopSearch(token.table));
            return None;
        }
        Some((self.open.get_mut(&token.table)?, token))
    }
}

fn new_screens(is_shared: bool, world: &mut World) -> Result<Screens> {
    let x = Secret(world.secrets.unguessable()?);
    if is_shared {
        return Ok(Screens::Shared(x));
    }
    let o = Secret(world.secrets.unguessable()?);
    Ok(Screens::Separate(PerMark { x, o }))
}

/// Stores that a seat is now this visitor's, so that the key of its last holder no longer leads to it.
fn take_reservation(client: Client, token: Token, world: &mut World) -> Result<()> {
    let stored = world.store.find_seat(token)?;
    let is_awaited = stored.is_some_and(|(_, seat)| seat.is_awaited);
    let seat = ReservedSeat { token, is_awaited };
    if stored == Some((client.visitor, seat)) {
        return Ok(());
    }
    let mut changes = Vec::new();
    if let Some((holder, _)) = stored {
        changes.push((holder, None));
    }
    if client.has_key {
        changes.push((client.visitor, Some(Reservation::Seat(seat))));
    }
    world.store.reserve(&changes, world.now)
}

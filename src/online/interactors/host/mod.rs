//! The host of online play. It adds to a `Session` only what being apart needs.
//!
//! Read [`Host`] first: every way in is there. It passes each call on to the part that has the data.
//!
//! | part | knows |
//! |---|---|
//! | `Matchmaker` | who is waiting, and for whom |
//! | `Tables` | which tables are open, and who sits where |
//! | `HostedTable` | one of those tables, and its search |
//! | `Audience` | who is connected to that table, and so who hears what |
//! | `Clock` | who has a time limit at that table, and how much is left |
//! | `RollCall` | whether two players are at the board together, so that time can start |
//!
//! Its tests are in `tests/online/host/`, where they play whole evenings in memory, on made-up time.

mod audience;
mod client;
mod clock;
mod hosted_table;
mod matchmaker;
mod message;
mod roll_call;
mod tables;
mod view;
mod world;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::time::Duration;

pub use client::Client;
pub use clock::Limits;
pub use message::Message;
pub use view::{Seating, View};
pub use world::{Output, World};

use super::pairing::{Pairing, Wish};
use crate::boundaries::{Found, Intent, Work};
use crate::entities::{Refusal, Rotation};
use crate::interactors::StartGame;
use crate::online::boundaries::{HostStore, OnlineEvent};
use crate::online::entities::{
    Code, Invitation, Moment, OnlineRefusal, Reservation, TableId, Visitor,
};
use matchmaker::Matchmaker;
use tables::{Tables, TimeStarts};
use world::Failure;

/// How long a game or an invitation is kept after its last change.
pub const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// Everyone who is connected, and the games that they play. Other games are only in the store.
///
/// For each connection, call [`handle_arrival`](Self::handle_arrival), then
/// [`handle_message`](Self::handle_message) for all that it sends, and at last
/// [`handle_departure`](Self::handle_departure). Call [`handle_tick`](Self::handle_tick) several
/// times a second. After any of these, carry out the [`Output`]s that it has left in the [`World`].
#[derive(Debug)]
pub struct Host {
    clients: BTreeMap<Visitor, Client>,
    matchmaker: Matchmaker,
    tables: Tables,
}

/// Feeding the host.
impl Host {
    /// A host that nobody has come to yet.
    pub fn new(limits: Limits) -> Self {
        Self {
            clients: BTreeMap::new(),
            matchmaker: Matchmaker::default(),
            tables: Tables::new(limits),
        }
    }

    /// Greets a connection. A visitor with a key is told where they stand, even if the server has
    /// not yet noticed that their last connection dropped.
    pub fn handle_arrival(&mut self, client: Client, world: &mut World) {
        self.clients.insert(client.visitor, client);
        if client.has_key
            && let Err(failure) = self.welcome_back(client, world)
        {
            world.report(client.visitor, failure);
        }
        // A page reconnects unattended, so its connection does not show that anyone is there.
        if !client.answers_roll_call {
            self.note_sign_of_life(client, world);
        }
    }

    /// Handles one message. Whatever is wrong with it, its sender is told and nobody else is affected.
    pub fn handle_message(&mut self, visitor: Visitor, message: Message, world: &mut World) {
        let Some(&client) = self.clients.get(&visitor) else {
            return;
        };
        // A cancellation that comes too late was sent by someone who had not seen the board.
        let is_walking_away = client.answers_roll_call && message == Message::Cancel;
        if let Err(failure) = self.carry_out(client, message, world) {
            world.report(visitor, failure);
        }
        if !is_walking_away {
            self.note_sign_of_life(client, world);
        }
    }

    /// Handles a closed connection. Its search ends, but a reservation is kept.
    pub fn handle_departure(&mut self, visitor: Visitor, world: &mut World) {
        self.clients.remove(&visitor);
        self.matchmaker.forget(visitor);
        self.tables.drop_out(visitor, world);
    }

    /// Takes the answer to an [`Output::Search`], and drops it if the table has moved on since.
    pub fn handle_found(&mut self, id: TableId, work: &Work, found: Found, world: &mut World) {
        if let Some(table) = self.tables.get_mut(id) {
            table.handle_found(work, found, world);
        }
    }

    /// Does what the passing of time has made due. There are no timers, so none can outlive its game.
    pub fn handle_tick(&mut self, world: &mut World) {
        for table in self.tables.iter_mut() {
            table.handle_tick(world);
        }
    }

    /// Starts everyone's time afresh, for when the machine has slept or its clock has been set.
    pub fn handle_time_jump(&mut self, now: Moment) {
        for table in self.tables.iter_mut() {
            table.restart_time(now);
        }
    }

    /// Forgets the games and invitations that have been kept for long enough.
    pub fn clear_old(&mut self, world: &mut World) {
        let oldest = Moment(world.now.0.saturating_sub(KEPT_FOR));
        if let Err(error) = world.store.clear_before(oldest) {
            world.outbox.push(Output::Log(error));
        }
    }
}

/// Asking the host, which changes nothing.
impl Host {
    /// What a visitor sees, if they are at a table.
    pub fn view(&self, visitor: Visitor, now: Moment) -> Option<View<'_>> {
        self.tables.table_of(visitor)?.view(visitor, now)
    }

    /// What a visitor is waiting for, if they are in the lobby.
    pub fn wish_of(&self, visitor: Visitor) -> Option<Wish> {
        self.matchmaker.wish_of(visitor)
    }

    /// The invitation that has this code, if it can still be used, and whose it is. They may be away.
    pub fn invitation(
        &self,
        code: Code,
        store: &dyn HostStore,
    ) -> anyhow::Result<Option<(Visitor, Invitation)>> {
        self.matchmaker.invitation(code, store)
    }
}

/// Passing a call on to the parts.
impl Host {
    fn carry_out(
        &mut self,
        client: Client,
        message: Message,
        world: &mut World,
    ) -> Result<(), Failure> {
        let visitor = client.visitor;
        if self.is_too_busy_for(visitor, &message) {
            return Err(Refusal::Busy.into());
        }
        match message {
            Message::Search(player, rules) => {
                match self.matchmaker.search(client, player, rules, world)? {
                    Some(pairing) => {
                        let time_starts = self.when_time_starts_for_searcher(pairing.waited);
                        self.start_apart(pairing, visitor, time_starts, world)?
                    }
                    None => self.tables.move_on(visitor, world),
                }
            }
            Message::Invite(player, rules) => {
                self.matchmaker.invite(client, player, rules, world)?;
                self.tables.move_on(visitor, world);
            }
            Message::Join(player, code) => {
                let code = code.ok_or(OnlineRefusal::UnknownCode)?;
                let pairing = self.matchmaker.join(player, code, world.store)?;
                let time_starts = self.when_time_starts_for_inviter(pairing.waited);
                self.start_apart(pairing, visitor, time_starts, world)?;
            }
            Message::Cancel => self.matchmaker.cancel(client, world)?,
            Message::Start(start, rotation) => {
                self.start(start, rotation, &[visitor], TimeStarts::AtOnce, world)?
            }
            Message::Resume(token) => {
                let token = token.ok_or(OnlineRefusal::UnknownToken)?;
                self.tables.resume(client, token, world)?;
            }
            Message::Move(number) => {
                let table = self.tables.table_of_mut(visitor)?;
                let intent = Intent::Move(table.position(number)?);
                table.handle_intent(visitor, intent, world)?;
            }
            Message::Intent(intent) => {
                let table = self.tables.table_of_mut(visitor)?;
                table.handle_intent(visitor, intent, world)?;
            }
            Message::Claim => self.tables.table_of_mut(visitor)?.claim(visitor, world)?,
            Message::Here => {}
            Message::Invalid(refusal) => return Err(refusal.into()),
        }
        Ok(())
    }

    /// Nothing can be started by someone who is waiting or playing.
    fn is_too_busy_for(&self, visitor: Visitor, message: &Message) -> bool {
        let is_waiting = || self.wish_of(visitor).is_some();
        let is_busy = || is_waiting() || self.tables.is_playing(visitor);
        match message {
            Message::Search(..) | Message::Invite(..) | Message::Join(..) | Message::Start(..) => {
                is_busy()
            }
            // Asking for one's own seat starts nothing: it shows the table again.
            Message::Resume(Some(token)) if self.tables.sits_at(visitor, *token) => false,
            Message::Resume(_) => is_busy(),
            // At a table, it is for the session to say whether a next game may start.
            Message::Intent(intent) => *intent == Intent::NextGame && is_waiting(),
            Message::Move(_)
            | Message::Claim
            | Message::Cancel
            | Message::Here
            | Message::Invalid(_) => false,
        }
    }

    fn welcome_back(&mut self, client: Client, world: &mut World) -> Result<(), Failure> {
        let visitor = client.visitor;
        match world.store.reservation_of(visitor)? {
            Some(Reservation::Seat(seat)) => self.tables.resume(client, seat.token, world)?,
            Some(Reservation::Invitation(invitation)) => {
                self.matchmaker
                    .wait_for_friend(visitor, invitation, world)?;
            }
            // A search is not stored, but it outlasts a connection that another has replaced.
            None if self.wish_of(visitor).is_some() => {
                world.tell_one(visitor, OnlineEvent::Waiting(None));
            }
            None => {}
        }
        Ok(())
    }

    fn note_sign_of_life(&mut self, client: Client, world: &mut World) {
        if let Ok(table) = self.tables.table_of_mut(client.visitor) {
            table.handle_sign_of_life(client, world);
        }
    }

    /// An inviter with a key may have walked off and left the connection open, so their time starts
    /// only when they show that they are there.
    fn when_time_starts_for_inviter(&self, inviter: Visitor) -> TimeStarts {
        match self.clients.get(&inviter) {
            Some(client) if !client.has_key => TimeStarts::AtOnce,
            Some(_) | None => TimeStarts::OnMeeting,
        }
    }

    /// A searcher may have walked off too. Their time waits only if their client answers a roll call,
    /// because a program expects time to run at once.
    fn when_time_starts_for_searcher(&self, searcher: Visitor) -> TimeStarts {
        match self.clients.get(&searcher) {
            Some(client) if client.answers_roll_call => TimeStarts::OnMeeting,
            Some(_) | None => TimeStarts::AtOnce,
        }
    }

    fn start_apart(
        &mut self,
        pairing: Pairing,
        newcomer: Visitor,
        time_starts: TimeStarts,
        world: &mut World,
    ) -> Result<(), Failure> {
        let visitors = [pairing.waited, newcomer];
        self.start(
            pairing.start,
            Rotation::SwapMarks,
            &visitors,
            time_starts,
            world,
        )?;
        // This comes last, so that the first visitor stays in the lobby if the game cannot start.
        self.matchmaker.forget(pairing.waited);
        Ok(())
    }

    fn start(
        &mut self,
        start: StartGame,
        rotation: Rotation,
        visitors: &[Visitor],
        time_starts: TimeStarts,
        world: &mut World,
    ) -> Result<(), Failure> {
        // Its events are not needed: each visitor is shown the game on sitting down.
        let contest = start.run(world.chance, &mut Vec::new())?;
        let contest = contest.with_rotation(rotation);
        self.tables
            .open(contest, visitors, time_starts, &self.clients, world)
    }
}

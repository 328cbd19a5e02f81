//! A host in memory, and short ways to talk to it.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use tictactoe::adapters::scripted::FixedChance;
use tictactoe::adapters::storage::MemoryStore;
use tictactoe::boundaries::{Intent, Work};
use tictactoe::entities::{Mark, Match, Player, Rotation, Rules};
use tictactoe::interactors::StartGame;
use tictactoe::online::host::{Client, Host, Limits, Message, Output, View, World};
use tictactoe::online::{
    Code, GameStore, HostStore, Invitation, Moment, OnlineEvent, Reservation, ReservedSeat,
    Secrets, Table, TableId, Token, Visitor,
};

use crate::examples::*;

pub const GRACE: u64 = 60;
pub const MOVE_TIME: u64 = 120;
pub const PAUSE: u64 = 2;
pub const RESIGN: Message = Message::Intent(Intent::Resign);
pub const REMATCH: Message = Message::Intent(Intent::NextGame);

/// A client with no key, that wants nothing but the events of its game.
pub fn program(visitor: Visitor) -> Client {
    Client {
        visitor,
        has_key: false,
        wants_notices: false,
        wants_reviews: false,
        answers_roll_call: false,
        pause: None,
    }
}

/// A client with a key, that speaks only when it has something to ask.
pub fn program_with_a_key(visitor: Visitor) -> Client {
    Client {
        has_key: true,
        ..program(visitor)
    }
}

/// A client with a key, that wants all there is.
pub fn screen(visitor: Visitor) -> Client {
    Client {
        visitor,
        has_key: true,
        wants_notices: true,
        wants_reviews: true,
        answers_roll_call: true,
        pause: Some(Duration::from_secs(PAUSE)),
    }
}

pub struct Club {
    pub host: Host,
    pub store: Disk,
    pub second: u64,
    /// The search that is wanted for each table.
    pub searches: BTreeMap<TableId, Work>,
    pub searches_begun: usize,
    /// What each visitor has been told and has not looked at yet.
    pub told: BTreeMap<Visitor, Vec<OnlineEvent>>,
    /// Each visitor whose view has changed with no event, once for each time.
    pub views_changed: Vec<Visitor>,
    pub tokens: BTreeMap<Visitor, Token>,
    pub last_code: Option<Code>,
    limits: Limits,
    secrets: Counting,
    arrivals: u64,
}

impl Club {
    pub fn new() -> Self {
        Self::with_room_for(usize::MAX)
    }

    pub fn with_room_for(games: usize) -> Self {
        let limits = Limits {
            grace: Duration::from_secs(GRACE),
            move_time: Duration::from_secs(MOVE_TIME),
            games,
        };
        Self {
            host: Host::new(limits),
            store: Disk::default(),
            second: 0,
            searches: BTreeMap::new(),
            searches_begun: 0,
            told: BTreeMap::new(),
            views_changed: Vec::new(),
            tokens: BTreeMap::new(),
            last_code: None,
            limits,
            secrets: Counting::default(),
            arrivals: 0,
        }
    }

    /// Calls the host, and carries out what it asks for.
    pub fn feed(&mut self, call: impl FnOnce(&mut Host, &mut World)) {
        let mut outbox = Vec::new();
        let mut world = World {
            store: &mut self.store,
            secrets: &mut self.secrets,
            chance: &mut FixedChance(0),
            outbox: &mut outbox,
            now: second(self.second),
        };
        call(&mut self.host, &mut world);
        for output in outbox {
            self.carry_out(output);
        }
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Tell(visitors, event) => {
                for visitor in visitors {
                    self.tell(visitor, event.clone());
                }
            }
            Output::ViewChanged(visitors) => self.views_changed.extend(visitors),
            Output::Search(id, work) => {
                self.searches_begun += 1;
                self.searches.insert(id, work);
            }
            Output::StopSearch(id) => drop(self.searches.remove(&id)),
            Output::Log(error) => assert!(self.store.is_full, "{error}"),
        }
    }

    fn tell(&mut self, visitor: Visitor, event: OnlineEvent) {
        if let OnlineEvent::Seated(_, token) = event {
            self.tokens.insert(visitor, token);
        }
        if let OnlineEvent::Waiting(Some(code)) = event {
            self.last_code = Some(code);
        }
        self.told.entry(visitor).or_default().push(event);
    }

    /// A new visitor with this kind of client, who has sent this message.
    pub fn visitor(&mut self, kind: fn(Visitor) -> Client, message: Message) -> Visitor {
        self.arrivals += 1;
        let visitor = Visitor(self.arrivals);
        self.feed(|host, world| host.handle_arrival(kind(visitor), world));
        self.send(visitor, message);
        visitor
    }

    /// Red as X and Blue as O in a new game, having heard all there is to hear.
    pub fn pair(&mut self, kind: fn(Visitor) -> Client) -> [Visitor; 2] {
        let x = self.visitor(kind, search("Red"));
        assert_eq!(self.hears(x), [WAITING]);
        let o = self.visitor(kind, search("Blue"));
        assert_eq!(self.hears(x), self.shown(x, Mark::X, &red_and_blue(&[])));
        assert_eq!(self.hears(o), self.shown(o, Mark::O, &red_and_blue(&[])));
        self.send(x, Message::Here);
        self.views_changed.clear();
        [x, o]
    }

    pub fn send(&mut self, visitor: Visitor, message: Message) {
        self.feed(|host, world| host.handle_message(visitor, message, world));
    }

    /// Sends a message, and returns only what comes of it.
    pub fn answer(&mut self, visitor: Visitor, message: Message) -> Vec<OnlineEvent> {
        self.hears(visitor);
        self.send(visitor, message);
        self.hears(visitor)
    }

    /// What a visitor has been told since they last looked.
    pub fn hears(&mut self, visitor: Visitor) -> Vec<OnlineEvent> {
        self.told.remove(&visitor).unwrap_or_default()
    }

    /// The events that seat a visitor at this mark, with the token that the store has for it,
    /// and show them this match.
    pub fn shown(&mut self, visitor: Visitor, mark: Mark, contest: &Match) -> Vec<OnlineEvent> {
        let table = self.store.load(self.tokens[&visitor].table).unwrap();
        let seated = OnlineEvent::Seated(mark, table.unwrap().token(mark));
        vec![seated, started(contest)]
    }

    pub fn drop_line(&mut self, visitor: Visitor) {
        self.feed(|host, world| host.handle_departure(visitor, world));
    }

    /// A screen connects again, and is told this.
    pub fn reconnect(&mut self, visitor: Visitor) -> Vec<OnlineEvent> {
        self.hears(visitor);
        self.feed(|host, world| host.handle_arrival(screen(visitor), world));
        self.hears(visitor)
    }

    /// Forgets all but the store.
    pub fn restart(&mut self) {
        self.host = Host::new(self.limits);
        self.searches.clear();
    }

    pub fn wait(&mut self, seconds: u64) {
        self.second += seconds;
        self.feed(|host, world| host.handle_tick(world));
    }

    pub fn view(&self, visitor: Visitor) -> View<'_> {
        self.host.view(visitor, second(self.second)).unwrap()
    }

    pub fn resume(&self, visitor: Visitor) -> Message {
        Message::Resume(Some(self.tokens[&visitor]))
    }

    /// Blue accepts the latest invitation.
    pub fn join(&self) -> Message {
        Message::Join(person("Blue"), self.last_code)
    }
}

pub fn search(name: &str) -> Message {
    Message::Search(person(name), Rules::default())
}

pub fn invite() -> Message {
    Message::Invite(person("Red"), Rules::default())
}

pub fn computer(mark: Mark, rotation: Rotation) -> Message {
    Message::Start(game_against(COMPUTER, mark), rotation)
}

pub fn together() -> Message {
    Message::Start(game_against(person("Blue"), Mark::X), Rotation::SwapMarks)
}

fn game_against(opponent: Player, mark: Mark) -> StartGame {
    StartGame {
        rules: Rules::default(),
        player: person("Red"),
        opponent,
        mark: Some(mark),
    }
}

#[derive(Default)]
struct Counting(u128);

impl Secrets for Counting {
    fn unguessable(&mut self) -> Result<u128> {
        self.0 += 1;
        Ok(self.0)
    }
}

/// A store that can be made to fail.
#[derive(Default)]
pub struct Disk {
    pub is_full: bool,
    kept: MemoryStore,
}

impl Disk {
    pub fn full() -> Self {
        Self {
            is_full: true,
            kept: MemoryStore::default(),
        }
    }
}

impl GameStore for Disk {
    fn new_id(&mut self) -> TableId {
        self.kept.new_id()
    }

    fn save(&mut self, table: &Table, now: Moment) -> Result<()> {
        ensure!(!self.is_full, "the disk is full");
        self.kept.save(table, now)
    }

    fn load(&mut self, id: TableId) -> Result<Option<Table>> {
        self.kept.load(id)
    }

    fn clear_before(&mut self, moment: Moment) -> Result<()> {
        self.kept.clear_before(moment)
    }
}

impl HostStore for Disk {
    fn reserve(&mut self, changes: &[(Visitor, Option<Reservation>)], now: Moment) -> Result<()> {
        ensure!(!self.is_full || changes.is_empty(), "the disk is full");
        self.kept.reserve(changes, now)
    }

    fn reservation_of(&self, visitor: Visitor) -> Result<Option<Reservation>> {
        self.kept.reservation_of(visitor)
    }

    fn find_invitation(&self, code: Code) -> Result<Option<(Visitor, Invitation)>> {
        self.kept.find_invitation(code)
    }

    fn find_seat(&self, token: Token) -> Result<Option<(Visitor, ReservedSeat)>> {
        self.kept.find_seat(token)
    }

    fn make_room(&mut self, most: usize, is_in_use: &dyn Fn(TableId) -> bool) -> Result<bool> {
        self.kept.make_room(most, is_in_use)
    }
}

//! Several visitors do whatever comes into their heads, and after each step the promises must hold.

use std::collections::{BTreeMap, BTreeSet};

use tictactoe::adapters::random::Dice;
use tictactoe::boundaries::{Chance, Event, Intent, Work};
use tictactoe::entities::{Concession, Mark, Match, Rotation, Status};
use tictactoe::online::host::{Client, Message};
use tictactoe::online::{
    GameStore, HostStore, OnlineEvent, OnlineRefusal, TableId, Token, Visitor,
};

use super::club::*;
use super::searches::answer_to;
use crate::examples::{rejected, second};

const PEOPLE: usize = 6;

#[test]
fn the_hosts_promises_hold_through_any_evening() {
    let mut seen = Vec::new();
    let mut meetings = 0;
    for seed in 0..20 {
        let mut evening = Evening::new(seed);
        for step in 0..800 {
            evening.step();
            evening.check(&format!("seed {seed}, step {step}"));
        }
        seen.extend(evening.seen);
        meetings += evening.meetings;
    }
    // A walk that never got far would prove little.
    assert!(
        meetings >= 10,
        "only {meetings} invitations led to a meeting"
    );
    assert!(
        seen.iter()
            .any(|it| matches!(it, OnlineEvent::Match(Event::Ended { .. })))
    );
    assert!(
        seen.iter()
            .any(|it| matches!(it, OnlineEvent::Match(Event::Undone(_))))
    );
    assert!(
        seen.iter()
            .any(|it| matches!(it, OnlineEvent::Match(Event::Hinted(_))))
    );
    assert!(
        seen.iter()
            .any(|it| matches!(it, OnlineEvent::Match(Event::Reviewed { .. })))
    );
    for event in [
        OnlineEvent::Back(Mark::X),
        OnlineEvent::Unseated,
        rejected(OnlineRefusal::NotSaved),
        rejected(OnlineRefusal::TooSoon),
        rejected(OnlineRefusal::Full),
    ] {
        assert!(seen.contains(&event), "nobody was told {event:?}");
    }
}

struct Evening {
    club: Club,
    dice: Dice,
    /// How each person is connected, if they are. Those with even numbers have keys.
    lines: [Option<Visitor>; PEOPLE],
    arrivals: u64,
    /// Whom each token was first given to.
    owners: BTreeMap<Token, usize>,
    /// Every search that was ever wanted, so that late answers can be sent.
    searches: Vec<(TableId, Work)>,
    /// Each table's match after the last step.
    matches: BTreeMap<TableId, Match>,
    /// The games by invitation between people with keys who have not been there together, and who
    /// has been heard from at each since they last connected.
    unmet: BTreeMap<TableId, BTreeSet<Visitor>>,
    meetings: usize,
    seen: Vec<OnlineEvent>,
}

impl Evening {
    fn new(seed: u64) -> Self {
        Self {
            club: Club::with_room_for(3 + seed as usize),
            dice: Dice::seeded(seed),
            lines: [None; PEOPLE],
            arrivals: 0,
            owners: BTreeMap::new(),
            searches: Vec::new(),
            matches: BTreeMap::new(),
            unmet: BTreeMap::new(),
            meetings: 0,
            seen: Vec::new(),
        }
    }

    fn step(&mut self) {
        let person = self.dice.pick(PEOPLE);
        self.club.store.is_full = self.dice.pick(40) == 0;
        match (self.dice.pick(200), self.lines[person]) {
            (0, _) => {
                self.club.restart();
                self.lines = [None; PEOPLE];
                self.unmet.values_mut().for_each(BTreeSet::clear);
            }
            (1..10, _) => self.club.wait(self.dice.pick(50) as u64),
            (10..40, _) => self.answer_a_search(),
            (40..46, Some(visitor)) => {
                self.club.drop_line(visitor);
                self.lines[person] = None;
                for heard in self.unmet.values_mut() {
                    heard.remove(&visitor);
                }
            }
            (46..52, _) | (_, None) => self.connect(person),
            (_, Some(visitor)) => {
                let message = self.any_message(person);
                self.send(visitor, message);
            }
        }
        let wanted = std::mem::take(&mut self.club.searches);
        self.searches.extend(wanted);
    }

    /// The person's last connection, if they have one, is left open and unheard.
    fn connect(&mut self, person: usize) {
        self.arrivals += 1;
        let client = match person % 2 {
            0 => screen(Visitor(person as u64)),
            _ => Client {
                wants_notices: true,
                ..program(Visitor(self.arrivals * PEOPLE as u64 + person as u64))
            },
        };
        self.lines[person] = Some(client.visitor);
        self.club
            .feed(|host, world| host.handle_arrival(client, world));
        self.note_sign_of_life(client.visitor);
    }

    fn send(&mut self, visitor: Visitor, message: Message) {
        let inviter = match message {
            Message::Join(_, Some(code)) => self.club.store.find_invitation(code).unwrap(),
            _ => None,
        };
        let table_before = self.table_of(visitor);
        self.club.send(visitor, message);
        let has_a_key = visitor.0.is_multiple_of(2);
        if inviter.is_some()
            && has_a_key
            && let Some(id) = self.table_of(visitor)
            && table_before != Some(id)
        {
            self.unmet.insert(id, BTreeSet::new());
        }
        self.note_sign_of_life(visitor);
    }

    fn note_sign_of_life(&mut self, visitor: Visitor) {
        let Some(id) = self.table_of(visitor) else {
            return;
        };
        let Some(heard) = self.unmet.get_mut(&id) else {
            return;
        };
        heard.insert(visitor);
        if heard.len() == 2 {
            self.unmet.remove(&id);
            self.meetings += 1;
        }
    }

    fn table_of(&self, visitor: Visitor) -> Option<TableId> {
        self.club.host.view(visitor, second(self.club.second))?;
        Some(self.club.tokens[&visitor].table)
    }

    fn any_message(&mut self, person: usize) -> Message {
        let mark = Mark::BOTH[self.dice.pick(2)];
        let own_tokens = self.owners.iter().filter(|it| *it.1 == person);
        match self.dice.pick(50) {
            0..3 => search("Sam"),
            3 | 22 => invite(),
            4..6 | 23 => self.club.join(),
            24 | 25 => Message::Here,
            26 => Message::Intent(Intent::Retry),
            6 => Message::Cancel,
            7 => computer(mark, Rotation::SwapMarks),
            8 => computer(mark, Rotation::KeepMarks),
            9 => together(),
            10..13 => Message::Resume(own_tokens.map(|it| *it.0).next_back()),
            13..17 => REMATCH,
            17 => Message::Claim,
            18 => RESIGN,
            19 => Message::Intent(Intent::Undo),
            20 => Message::Intent(Intent::Hint),
            21 => Message::Intent(Intent::Restart),
            _ => Message::Move(1 + self.dice.pick(9)),
        }
    }

    /// It may be any of the last few, long out of date, or answered already.
    fn answer_a_search(&mut self) {
        let Some((id, work)) = self.searches.iter().nth_back(self.dice.pick(4)).cloned() else {
            return;
        };
        let is_stale = self.matches.get(&id) != Some(&work.contest);
        self.club
            .feed(|host, world| host.handle_found(id, &work, answer_to(&work), world));
        assert!(
            !is_stale || self.club.told.is_empty(),
            "an answer landed in a later game"
        );
    }

    fn check(&mut self, when: &str) {
        let mut ended = BTreeMap::new();
        for visitor in Vec::from_iter(self.club.told.keys().copied()) {
            let person = visitor.0 as usize % PEOPLE;
            for event in &self.club.told[&visitor] {
                if let OnlineEvent::Seated(_, token) = event {
                    let owner = *self.owners.entry(*token).or_insert(person);
                    assert_eq!(owner, person, "{when}: a token reached another player");
                }
                if let OnlineEvent::Match(Event::Ended { game, .. }) = event {
                    ended.insert(self.club.tokens[&visitor].table, game.clone());
                }
            }
            self.seen.extend(self.club.hears(visitor));
        }
        let mut taken = BTreeSet::new();
        for visitor in self.lines.into_iter().flatten() {
            let Some(view) = self.club.host.view(visitor, second(self.club.second)) else {
                continue;
            };
            let token = self.club.tokens[&visitor];
            let (id, contest) = (token.table, view.contest);
            assert!(
                taken.insert((id, view.mark)),
                "{when}: two visitors have one seat"
            );
            if self.unmet.contains_key(&id) {
                let is_lost_to_time = matches!(
                    contest.game().status(),
                    Status::Conceded {
                        by: Concession::Absence | Concession::Time,
                        ..
                    }
                );
                assert!(!is_lost_to_time, "{when}: lost before they met");
                assert_eq!(view.time_left, None, "{when}: time runs before they met");
                assert!(view.may_leave, "{when}: cannot leave before they met");
            }
            let stored = self.club.store.load(id).unwrap().expect(when);
            assert_eq!(token, stored.token(view.mark), "{when}: seated twice");
            assert_eq!(stored.contest(), contest, "{when}: shown but not stored");
            assert!(
                ended.get(&id).is_none_or(|game| game == contest.game()),
                "{when}: told another result"
            );
        }
        self.check_the_scores(when);
    }

    /// The score of earlier games grows only when a finished game is followed by a new one.
    fn check_the_scores(&mut self, when: &str) {
        for id in BTreeSet::from_iter(self.owners.keys().map(|token| token.table)) {
            let Some(table) = self.club.store.load(id).unwrap() else {
                continue;
            };
            let now = table.contest();
            let Some(before) = self.matches.insert(id, now.clone()) else {
                continue;
            };
            let mut next = before.clone();
            next.next_game();
            let has_gone_on = before.game().is_over() && *now == next;
            assert!(
                has_gone_on || now.earlier_score() == before.earlier_score(),
                "{when}: the score is wrong"
            );
        }
    }
}

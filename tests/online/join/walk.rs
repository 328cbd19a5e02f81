//! A seeded random walk of two players, a server, and a line that delays and drops.

use std::collections::VecDeque;
use std::time::Duration;

use tictactoe::adapters::random::Dice;
use tictactoe::boundaries::{Chance, Event, Intent, NoStore};
use tictactoe::entities::{Concession, Mark, Position, Size};
use tictactoe::online::follow::{FollowMatch, Outgoing};
use tictactoe::online::{AnyRefusal, Moment, OnlineEvent};

use super::pretend_server::{Presence, PretendServer};

const NOW: Moment = Moment(Duration::ZERO);

struct Walk {
    dice: Dice,
    follow: FollowMatch,
    server: PretendServer,
    is_connected: bool,
    /// On their way to the server.
    requests: VecDeque<Outgoing>,
    /// All that the server's reports have led to.
    presented: Vec<OnlineEvent>,
    /// The moves that the player asked for, and was not refused at once.
    moves_wanted: Vec<Position>,
    /// How many events had been presented when the last of those was asked for.
    presented_before_it: usize,
}

impl Walk {
    fn new(seed: u64) -> Self {
        Self {
            dice: Dice::seeded(seed),
            follow: FollowMatch::new(None),
            server: PretendServer::default(),
            is_connected: true,
            requests: VecDeque::new(),
            presented: Vec::new(),
            moves_wanted: Vec::new(),
            presented_before_it: 0,
        }
    }

    fn step(&mut self) {
        match self.dice.pick(20) {
            0 => self.drop_the_line(),
            1 | 2 => self.reconnect(),
            3..=6 => self.player_acts(),
            7..=9 => self.opponent_acts(),
            10..=13 => self.deliver_a_request(),
            14..=18 => self.deliver_a_report(),
            _ => self.server.fails_next = true,
        }
    }

    fn drop_the_line(&mut self) {
        if !self.is_connected {
            return self.server.notice_the_drop();
        }
        // What had been sent may arrive after all, with nobody to hear the answer.
        for _ in 0..self.dice.pick(3) {
            self.deliver_a_request();
        }
        self.is_connected = false;
        self.requests.clear();
        self.follow.handle_disconnection();
    }

    fn reconnect(&mut self) {
        if !self.is_connected {
            self.is_connected = true;
            self.server.connect();
            self.follow.handle_reconnection();
        }
    }

    fn deliver_a_request(&mut self) {
        self.collect_requests();
        if let Some(request) = self.requests.pop_front() {
            self.server.receive(request);
        }
    }

    fn collect_requests(&mut self) {
        while let Some(request) = self.follow.poll_outgoing() {
            assert!(self.is_connected, "{request:?} was sent into a dead line");
            self.requests.push_back(request);
        }
    }

    fn deliver_a_report(&mut self) {
        if self.is_connected
            && let Some(report) = self.server.reports.pop_front()
        {
            let heard = self
                .follow
                .handle_report(report, NOW, &mut NoStore, &mut self.presented);
            heard.unwrap();
            self.follow
                .present_delayed_offer(&mut self.presented)
                .unwrap();
        }
    }

    fn any_cell(&mut self) -> Position {
        Position::numbered(1 + self.dice.pick(9), Size::default()).unwrap()
    }

    /// The player asks for anything at any time, whatever is on its way.
    fn player_acts(&mut self) {
        let mut refusals = Vec::new();
        let intent = match self.dice.pick(30) {
            0 => return self.follow.handle_claim(&mut refusals).unwrap(),
            1 => Intent::Resign,
            2 => Intent::Undo,
            3..=9 => Intent::NextGame,
            _ => Intent::Move(self.any_cell()),
        };
        let handled = self
            .follow
            .handle_intent(intent.clone(), &mut NoStore, &mut refusals);
        handled.unwrap();
        if let Intent::Move(position) = intent
            && refusals.is_empty()
        {
            self.check_that_the_last_move_was_answered();
            self.moves_wanted.push(position);
            self.presented_before_it = self.presented.len();
        }
    }

    fn opponent_acts(&mut self) {
        let Some(table) = &self.server.table else {
            if self.server.is_searching {
                self.server.pair(Mark::BOTH[self.dice.pick(2)]);
            }
            return;
        };
        let presence = table.opponent;
        let mark = table.mark.other();
        let to_move = self.server.game().to_move();
        let cell = self.any_cell();
        match self.dice.pick(20) {
            _ if presence == Presence::Away => {
                self.server.move_the_opponent_to(Presence::Here);
            }
            0 => self.server.move_the_opponent_to(Presence::Away),
            _ if to_move.is_none() => self.server.move_the_opponent_to(Presence::WantsRematch),
            // The protocol cannot say which game an offer follows, so no game ends under one.
            _ if self.is_an_offer_on_its_way() => {}
            1 => self.server.concede(mark, Concession::Resignation),
            2 if !self.is_connected => self.server.concede(mark.other(), Concession::Absence),
            _ if to_move == Some(mark) && self.server.game().board().mark_at(cell).is_none() => {
                self.server.play(mark, cell);
            }
            _ => {}
        }
    }

    fn is_an_offer_on_its_way(&mut self) -> bool {
        self.collect_requests();
        self.requests.contains(&Outgoing::Intent(Intent::NextGame))
    }

    /// Brings the line back, and lets everything on it arrive.
    fn settle(&mut self) {
        self.reconnect();
        self.collect_requests();
        while !self.requests.is_empty() || !self.server.reports.is_empty() {
            self.deliver_a_request();
            self.deliver_a_report();
            self.collect_requests();
        }
    }

    fn story(&self) -> Vec<OnlineEvent> {
        let mut events = self.presented.clone();
        events.retain(|event| matches!(event, OnlineEvent::Match(_)) && event.refusal().is_none());
        events
    }

    fn refusals_presented(&self) -> Vec<AnyRefusal> {
        self.presented
            .iter()
            .filter_map(OnlineEvent::refusal)
            .collect()
    }

    /// Whether the player has been left thinking that the opponent is away.
    fn shows_the_opponent_away(&self) -> bool {
        let mut is_away = false;
        for event in &self.presented {
            if let OnlineEvent::Left(_) | OnlineEvent::Back(_) = event {
                let has_left = matches!(event, OnlineEvent::Left(_));
                assert_ne!(is_away, has_left, "{event:?} was repeated");
                is_away = has_left;
            }
        }
        is_away
    }

    fn check_that_the_last_move_was_answered(&self) {
        let Some(wanted) = self.moves_wanted.last() else {
            return;
        };
        let is_an_answer = |event: &OnlineEvent| match event {
            OnlineEvent::Match(Event::Moved { position, .. }) => position == wanted,
            OnlineEvent::Refused(_)
            | OnlineEvent::Match(Event::Rejected(_))
            | OnlineEvent::Match(Event::Ended { .. }) => true,
            _ => false,
        };
        let since = &self.presented[self.presented_before_it..];
        assert!(since.iter().any(is_an_answer), "{wanted:?} was lost");
    }

    fn check_that_all_is_told(&self) {
        self.check_that_the_last_move_was_answered();
        assert_eq!(self.story(), self.server.history);
        let Some(table) = &self.server.table else {
            return assert!(self.server.is_searching, "the search was lost");
        };
        assert_eq!(self.follow.contest(), Some(&table.contest));
        assert_eq!(self.follow.mark(), Some(table.mark));
        let is_away = table.opponent == Presence::Away;
        assert_eq!(self.shows_the_opponent_away(), is_away);
        // Only an offer of a game can stay unanswered.
        assert!(self.follow.is_up_to_date() || self.server.game().to_move().is_none());
    }
}

fn is_subsequence<T: PartialEq>(part: &[T], whole: &[T]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|item| rest.any(|other| other == item))
}

#[test]
fn no_event_is_lost_repeated_or_made_up() {
    let mut games = 0;
    let mut refusals = 0;
    for seed in 0..300 {
        println!("seed {seed}");
        let mut walk = Walk::new(seed);
        for _ in 0..10 {
            for _ in 0..100 {
                walk.step();
            }
            assert!(walk.server.history.starts_with(&walk.story()));
            walk.settle();
            walk.check_that_all_is_told();
        }
        assert!(is_subsequence(
            &walk.refusals_presented(),
            &walk.server.refusals
        ));
        assert!(is_subsequence(&walk.server.moves_made, &walk.moves_wanted));
        let is_an_end =
            |event: &&OnlineEvent| matches!(event, OnlineEvent::Match(Event::Ended { .. }));
        games += walk.presented.iter().filter(is_an_end).count();
        refusals += walk.refusals_presented().len();
    }
    assert!(games > 1000 && refusals > 1000, "{games}, {refusals}");
}

//! One player's side of the protocol, in memory, with a note of all that really happened.

use std::collections::VecDeque;

use tictactoe::boundaries::{Event, Intent};
use tictactoe::entities::{
    Concession, Game, Mark, Match, Name, PerMark, Player, Position, Refusal, Rules, Status,
};
use tictactoe::interactors::TakeTurn;
use tictactoe::online::follow::{Outgoing, Report};
use tictactoe::online::{AnyRefusal, OnlineEvent, OnlineRefusal};

#[derive(Default)]
pub struct PretendServer {
    /// On their way to the player.
    pub reports: VecDeque<Report>,
    /// The events of the match, as a player at the server itself would have seen them.
    pub history: Vec<OnlineEvent>,
    /// The moves of the player that were made.
    pub moves_made: Vec<Position>,
    /// The refusals of requests that came in good time.
    pub refusals: Vec<AnyRefusal>,
    pub table: Option<Table>,
    pub is_searching: bool,
    /// The disk is full for the next request.
    pub fails_next: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Here,
    WantsRematch,
    Away,
}

pub struct Table {
    pub contest: Match,
    /// The player's.
    pub mark: Mark,
    pub opponent: Presence,
    has_offered: bool,
}

impl PretendServer {
    /// The player has a new connection.
    pub fn connect(&mut self) {
        self.reports.clear();
        if self.is_searching {
            self.reports.push_back(Report::Waiting(None));
        }
        let Some(table) = &self.table else { return };
        self.reports.push_back(table.account());
        if let Status::Conceded { winner, by } = *table.contest.game().status() {
            let loser = winner.other();
            self.reports.push_back(Report::Conceded { loser, by });
        }
        match table.opponent {
            Presence::Here => {}
            Presence::WantsRematch => self.reports.push_back(Report::RematchOffered),
            Presence::Away => self.reports.push_back(Report::OpponentLeft),
        }
    }

    pub fn notice_the_drop(&mut self) {
        self.is_searching = false;
        if let Some(table) = &mut self.table {
            table.has_offered = false;
        }
    }

    pub fn receive(&mut self, request: Outgoing) {
        let outcome = match request {
            Outgoing::CatchUp => return self.reports.push_back(Report::CaughtUp),
            Outgoing::Pair => {
                assert!(self.table.is_none() && !self.is_searching, "an old search");
                self.is_searching = true;
                return self.reports.push_back(Report::Waiting(None));
            }
            Outgoing::Intent(Intent::NextGame) => self.offer(),
            _ if self.game().to_move().is_none() => Err(Refusal::GameOver.into()),
            _ if self.fails_next => Err(OnlineRefusal::NotSaved.into()),
            Outgoing::Intent(Intent::Move(position)) => {
                // A move that came twice would be refused here.
                self.play(self.mark(), position);
                self.moves_made.push(position);
                Ok(())
            }
            Outgoing::Intent(Intent::Resign) => {
                self.concede(self.mark(), Concession::Resignation);
                Ok(())
            }
            Outgoing::Claim if self.game().to_move() == Some(self.mark()) => {
                Err(OnlineRefusal::TooSoon.into())
            }
            Outgoing::Claim => {
                self.concede(self.mark().other(), Concession::Time);
                Ok(())
            }
            other => panic!("{other:?} is not for the server"),
        };
        self.fails_next = false;
        if let Err(refusal) = outcome {
            self.reports.push_back(Report::Refused(refusal));
            if ![Refusal::GameOver.into(), Refusal::Busy.into()].contains(&refusal) {
                self.refusals.push(refusal);
            }
        }
    }

    pub fn pair(&mut self, mark: Mark) {
        let person = |name| Player::Person(Name::new(name).unwrap());
        let players = PerMark {
            x: person("Red"),
            o: person("Blue"),
        };
        self.is_searching = false;
        self.table = Some(Table {
            contest: Match::new(Rules::default(), players),
            mark,
            opponent: Presence::Here,
            has_offered: false,
        });
        self.start();
    }

    pub fn play(&mut self, mark: Mark, position: Position) {
        let contest = &mut self.table.as_mut().unwrap().contest;
        let before = contest.clone();
        let turn = TakeTurn { mark, position };
        let mut events = Vec::new();
        turn.run(contest, &mut events).unwrap();
        self.history
            .extend(events.into_iter().map(OnlineEvent::Match));
        assert_ne!(*contest, before, "{turn:?} was refused");
        self.reports.push_back(Report::Moved(position));
    }

    pub fn concede(&mut self, loser: Mark, by: Concession) {
        let mut game = self.game().clone();
        game.concede(loser, by).unwrap();
        let contest = &mut self.table.as_mut().unwrap().contest;
        let players = contest.players().clone();
        *contest = Match::resumed(players.clone(), game.clone(), contest.earlier_score());
        self.history.push(OnlineEvent::Match(Event::Ended {
            players: players.clone(),
            game,
        }));
        let score = contest.score();
        self.history
            .push(OnlineEvent::Match(Event::Scored { players, score }));
        self.reports.push_back(Report::Conceded { loser, by });
    }

    pub fn move_the_opponent_to(&mut self, presence: Presence) {
        let table = self.table.as_mut().unwrap();
        table.opponent = presence;
        match presence {
            Presence::Here => self.reports.push_back(Report::OpponentBack),
            Presence::Away => self.reports.push_back(Report::OpponentLeft),
            Presence::WantsRematch if table.has_offered => self.next_game(),
            Presence::WantsRematch => self.reports.push_back(Report::RematchOffered),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.as_ref().unwrap().contest.game()
    }

    pub fn mark(&self) -> Mark {
        self.table.as_ref().unwrap().mark
    }

    fn offer(&mut self) -> Result<(), AnyRefusal> {
        if self.game().to_move().is_some() {
            return Err(Refusal::Busy.into());
        }
        let table = self.table.as_mut().unwrap();
        table.has_offered = true;
        if table.opponent == Presence::WantsRematch {
            self.next_game();
        }
        Ok(())
    }

    fn next_game(&mut self) {
        let table = self.table.as_mut().unwrap();
        table.contest.next_game();
        table.mark = table.mark.other();
        table.opponent = Presence::Here;
        table.has_offered = false;
        self.start();
    }

    fn start(&mut self) {
        let table = self.table.as_ref().unwrap();
        self.history.push(OnlineEvent::Match(Event::Started {
            players: table.contest.players().clone(),
            game: table.contest.game().clone(),
        }));
        self.reports.push_back(table.account());
    }
}

impl Table {
    fn account(&self) -> Report {
        let mut game = Game::new(Rules::default());
        for &position in self.contest.game().moves() {
            game.play(game.to_move().unwrap(), position).unwrap();
        }
        Report::Game {
            mark: self.mark,
            players: self.contest.players().clone(),
            game,
        }
    }
}

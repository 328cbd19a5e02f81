//! The player's copy of the match. Nothing that the server reports is trusted: each change is
//! made again by the same use cases as in a local game, and it is they that present it.

use core::num::NonZeroU32;

use anyhow::Result;

use super::countdown::{Countdown, Reading, Time};
use super::messages::Failure;
use crate::boundaries::{Event, Intent, OnlineEvent, Presenter, RecordStore};
use crate::entities::online::Moment;
use crate::entities::online::seats::Presence;
use crate::entities::{Concession, Game, Mark, Match, PerMark, Player, Position, Record};
use crate::interactors::start_game::present_start;
use crate::interactors::{Asker, Session, Situation};

/// The match as far as it has been presented, and the player's place in it.
#[derive(Clone, Debug)]
pub(super) struct Seat {
    session: Session,
    pub mark: Mark,
    pub opponent: Presence,
    /// For the move that is due, once the server has said.
    pub countdown: Option<Countdown>,
    /// What the player was last told of the time for that move.
    pub time_told: Option<Time>,
}

impl Seat {
    /// Presents the empty board of a first game.
    pub fn take(
        mark: Mark,
        players: PerMark<Player>,
        game: &Game,
        games: Option<NonZeroU32>,
        presenter: &mut dyn Presenter,
    ) -> Result<Self> {
        let contest = Match::new(game.rules(), players).lasting(games);
        present_start(&contest, presenter)?;
        Ok(Self::at(Session::of(contest), mark))
    }

    pub fn at(session: Session, mark: Mark) -> Self {
        Self {
            session,
            mark,
            opponent: Presence::Here,
            countdown: None,
            time_told: None,
        }
    }

    pub fn record(&self) -> &Record {
        self.session.record()
    }

    pub fn time(&self, now: Moment) -> Option<Time> {
        let to_move = self.contest().game().to_move()?;
        self.countdown?.time(to_move == self.mark, now)
    }

    /// Whether the opponent has yet to come to the board.
    pub fn awaits_opponent(&self) -> bool {
        self.countdown
            .is_some_and(|it| it.reading == Reading::NotStarted)
    }

    pub fn contest(&self) -> &Match {
        self.session.contest()
    }

    pub fn situation(&self) -> Situation<'_> {
        self.session.situation(Asker::Seat(self.mark))
    }

    /// The moves of this game that have not been presented yet.
    pub fn missed<'a>(&self, game: &'a Game) -> Result<&'a [Position], Failure> {
        let known = self.contest().game();
        if game.rules() != known.rules() {
            return Err(Failure::Impossible);
        }
        let missed = game.moves().strip_prefix(known.moves());
        missed.ok_or(Failure::Impossible)
    }

    /// Presents a move, and returns the mark that made it.
    pub fn play(
        &mut self,
        position: Position,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<Mark, Failure> {
        let mover = self.contest().game().to_move().ok_or(Failure::Impossible)?;
        self.apply(Intent::Move(position), store, presenter)?;
        self.countdown = None;
        self.time_told = None;
        Ok(mover)
    }

    /// Presents a concession, unless that has been done: each reconnection reports it again.
    pub fn concede(
        &mut self,
        loser: Mark,
        by: Concession,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        if self.contest().game().is_over() {
            return Ok(());
        }
        self.session.concede(loser, by, store, presenter)
    }

    /// Presents the start of the next game, in which the player has the other mark.
    pub fn next_game(
        &mut self,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        // It takes both players to start a game, and that uses up their offers of it.
        self.see_opponent(Presence::Here, presenter)?;
        self.apply(Intent::NextGame, store, presenter)?;
        *self = Self::at(self.session.clone(), self.mark.other());
        Ok(())
    }

    /// Does what changes nothing in the match, and so takes nothing from the server.
    pub fn answer_from_the_copy(
        &mut self,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        let asker = Asker::Seat(self.mark);
        self.session.handle_intent(asker, intent, store, presenter)
    }

    /// Makes the current game the last.
    pub fn end_the_match(&mut self) {
        self.session = self.session.clone().lasting(Some(NonZeroU32::MIN));
    }

    /// Presents where the opponent now is, if that is news.
    pub fn see_opponent(&mut self, now: Presence, presenter: &mut dyn Presenter) -> Result<()> {
        let mark = self.mark.other();
        let was_away = matches!(self.opponent, Presence::AwaySince(_));
        let is_away = matches!(now, Presence::AwaySince(_));
        if now == self.opponent || (was_away && is_away) {
            return Ok(());
        }
        self.opponent = now;
        if was_away {
            presenter.present(Event::Online(OnlineEvent::Back(mark)))?;
        }
        match now {
            Presence::Here => Ok(()),
            Presence::AwaySince(_) => presenter.present(Event::Online(OnlineEvent::Left(mark))),
            Presence::WantsRematch => {
                presenter.present(Event::Online(OnlineEvent::RematchOffered(mark)))
            }
        }
    }

    /// The server speaks for both players, as a shared screen does.
    fn apply(
        &mut self,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        let server = Asker::Screen;
        if !self.session.situation(server).allows(&intent) {
            return Err(Failure::Impossible);
        }
        Ok(self
            .session
            .handle_intent(server, intent, store, presenter)?)
    }
}

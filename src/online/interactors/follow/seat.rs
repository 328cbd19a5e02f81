//! The player's copy of the match. Nothing that the server reports is trusted: each change is
//! made again by the same use cases as in a local game, and it is they that present it.

use core::num::NonZeroU32;

use anyhow::Result;

use super::countdown::{Countdown, Reading, Time};
use super::messages::Failure;
use crate::boundaries::{Intent, RecordStore};
use crate::entities::{Concession, Game, Mark, Match, PerMark, Player, Position, Record};
use crate::interactors::{Asker, Session, Situation, present_start};
use crate::online::boundaries::{MatchEvents, OnlineEvent, OnlinePresenter};
use crate::online::entities::{Moment, Presence};

/// The match as far as it has been presented, and the player's place in it.
#[derive(Clone, Debug)]
pub(super) struct Seat {
    session: Session,
    pub mark: Mark,
    pub opponent: Presence,
    /// The time for the move that is due. It is `None` until the server has reported its clock.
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
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<Self> {
        let contest = Match::new(game.rules(), players).lasting(games);
        present_start(&contest, &mut MatchEvents(presenter))?;
        Ok(Self::at(Session::from_match(contest), mark))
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
        presenter: &mut dyn OnlinePresenter,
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
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<()> {
        if self.contest().game().is_over() {
            return Ok(());
        }
        self.session
            .concede(loser, by, store, &mut MatchEvents(presenter))
    }

    /// Presents the start of the next game, in which the player has the other mark.
    pub fn next_game(
        &mut self,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        // A game starts only when both have asked for it, so the opponent is here, with no offer open.
        self.see_opponent(Presence::Here, presenter)?;
        self.apply(Intent::NextGame, store, presenter)?;
        *self = Self::at(self.session.clone(), self.mark.other());
        Ok(())
    }

    /// Saves or shows the match. Neither changes it, so there is no need to ask the server.
    pub fn answer_from_the_copy(
        &mut self,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<()> {
        let asker = Asker::Seat(self.mark);
        self.session
            .handle_intent(asker, intent, store, &mut MatchEvents(presenter))
    }

    /// Makes the current game the last.
    pub fn end_the_match(&mut self) {
        self.session = self.session.clone().lasting(Some(NonZeroU32::MIN));
    }

    /// Presents where the opponent now is, if that is news.
    pub fn see_opponent(
        &mut self,
        now: Presence,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<()> {
        let mark = self.mark.other();
        let was_away = matches!(self.opponent, Presence::AwaySince(_));
        let is_away = matches!(now, Presence::AwaySince(_));
        if now == self.opponent || (was_away && is_away) {
            return Ok(());
        }
        self.opponent = now;
        if was_away {
            presenter.present(OnlineEvent::Back(mark))?;
        }
        match now {
            Presence::Here => Ok(()),
            Presence::AwaySince(_) => presenter.present(OnlineEvent::Left(mark)),
            Presence::WantsRematch => presenter.present(OnlineEvent::RematchOffered(mark)),
        }
    }

    /// Repeats on the copy what the server has reported. That may be either player's doing, so it
    /// is asked for as a screen that both share would ask.
    fn apply(
        &mut self,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        let server = Asker::Screen;
        if !self.session.situation(server).allows(&intent) {
            return Err(Failure::Impossible);
        }
        Ok(self
            .session
            .handle_intent(server, intent, store, &mut MatchEvents(presenter))?)
    }
}

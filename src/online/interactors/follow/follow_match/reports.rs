//! Bringing the player's copy of the match up to date with what the server reports.

use core::mem;

use anyhow::Result;

use super::{FollowMatch, Line};
use crate::boundaries::{Intent, RecordStore};
use crate::entities::{Concession, Game, Mark, PerMark, Player, Position, Refusal};
use crate::online::boundaries::{OnlineEvent, OnlinePresenter};
use crate::online::entities::{AnyRefusal, Code, Moment, OnlineRefusal, Presence};
use crate::online::interactors::follow::countdown::Countdown;
use crate::online::interactors::follow::messages::{Failure, Outgoing, Report};
use crate::online::interactors::follow::seat::Seat;
use crate::online::interactors::follow::unanswered::Unanswered;

impl FollowMatch {
    /// Keeps whatever is new in a report, and presents it.
    pub fn handle_report(
        &mut self,
        report: Report,
        now: Moment,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        // The opponent may have offered another game while the line was down. Present that offer before
        // any report that the player will see, or the two would be shown in the wrong order.
        if !matches!(report, Report::CaughtUp | Report::Clock(_)) {
            self.flush_delayed_offer(presenter)?;
        }
        match report {
            Report::Waiting(code) => self.handle_waiting(code, presenter),
            Report::Game {
                mark,
                players,
                game,
            } => self.handle_game(mark, players, &game, store, presenter),
            Report::Moved(position) => self.handle_moved(position, store, presenter),
            Report::Conceded { loser, by } => self.handle_conceded(loser, by, store, presenter),
            Report::Refused(refusal) => self.handle_refused(refusal, presenter),
            // This reading was sent before the server heard `Here`, which may start the clock.
            Report::Clock(_) if self.awaits_answer_to_here => Ok(()),
            Report::Clock(reading) => {
                self.seat()?.countdown = Some(Countdown {
                    reading,
                    heard: now,
                });
                Ok(())
            }
            Report::OpponentLeft => self.opponent_is(Presence::AwaySince(now), presenter),
            Report::OpponentBack => self.opponent_is(Presence::Here, presenter),
            // Both players have now offered another game, so it is about to start. Do not present the offer.
            Report::RematchOffered if self.has_offered_a_game() => {
                self.opponent_is(Presence::Here, presenter)
            }
            Report::RematchOffered => self.opponent_is(Presence::WantsRematch, presenter),
            Report::CaughtUp if self.awaits_answer_to_here => {
                self.awaits_answer_to_here = false;
                Ok(())
            }
            Report::CaughtUp => self.handle_caught_up(presenter),
        }
    }

    /// Presents an offer of another game that the opponent made while the line was down.
    ///
    /// With no drop, the player would be asked "Play again?" first, and hear of the offer after
    /// that. The offer is delayed to keep this order, so call this once the question has been asked.
    pub fn present_delayed_offer(&mut self, presenter: &mut dyn OnlinePresenter) -> Result<()> {
        if self.line == Line::Up {
            self.flush_delayed_offer(presenter)?;
        }
        Ok(())
    }

    fn handle_waiting(
        &mut self,
        code: Option<Code>,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        self.note_that_the_player_is_known();
        let wait = OnlineEvent::Waiting(code);
        if self.wait.as_ref() != Some(&wait) {
            self.wait = Some(wait.clone());
            presenter.present(wait)?;
        }
        Ok(())
    }

    fn handle_game(
        &mut self,
        mark: Mark,
        players: PerMark<Player>,
        game: &Game,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        self.note_that_the_player_is_known();
        match &mut self.seat {
            None => {
                self.seat = Some(Seat::take(mark, players, game, self.games, presenter)?);
                self.unanswered.remove(&Outgoing::Pair);
                // The player may have walked away while their invitation was out. The server starts
                // the clock only after a message from them, so send one.
                if self.is_invitation_out() && self.line == Line::Up {
                    self.awaits_answer_to_here = true;
                    self.outbox.push_back(Outgoing::Here);
                }
            }
            // Two people swap marks for each game, so a changed mark means that a new game has begun.
            Some(seat) if seat.mark != mark => {
                seat.next_game(store, presenter)?;
                self.unanswered = Unanswered::default();
            }
            Some(_) => {}
        }
        for &position in self.seat()?.missed(game)? {
            self.handle_moved(position, store, presenter)?;
        }
        Ok(())
    }

    fn handle_moved(
        &mut self,
        position: Position,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        let seat = self.seat()?;
        if seat.play(position, store, presenter)? == seat.mark {
            self.unanswered
                .remove(&Outgoing::Intent(Intent::Move(position)));
        }
        Ok(())
    }

    fn handle_conceded(
        &mut self,
        loser: Mark,
        by: Concession,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        let seat = self.seat()?;
        seat.concede(loser, by, store, presenter)?;
        let has_lost = loser == seat.mark;
        if has_lost && by == Concession::Resignation {
            self.unanswered.remove(&Outgoing::Intent(Intent::Resign));
        }
        if !has_lost && by == Concession::Time {
            self.unanswered.remove(&Outgoing::Claim);
        }
        Ok(())
    }

    fn handle_refused(
        &mut self,
        refusal: AnyRefusal,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        // An offer of another game is refused as busy if that game started while the offer was on
        // its way. The player has what they asked for, so say nothing.
        if refusal == AnyRefusal::Match(Refusal::Busy) {
            return Ok(());
        }
        if self.seat.is_none() || self.line != Line::Up {
            return Err(Failure::NoSeat(refusal));
        }
        let was_asked_for = self.unanswered.take_oldest().is_some();
        // If the game ended while the request was on its way, the player has already seen the result.
        if was_asked_for && refusal != AnyRefusal::Match(Refusal::GameOver) {
            presenter.present(OnlineEvent::rejected(refusal))?;
        }
        Ok(())
    }

    fn opponent_is(
        &mut self,
        presence: Presence,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<(), Failure> {
        if let Line::CatchingUp { opponent, .. } = &mut self.line {
            *opponent = presence;
            if presence == Presence::WantsRematch {
                self.has_delayed_offer = true;
                return Ok(());
            }
        }
        Ok(self.seat()?.see_opponent(presence, presenter)?)
    }

    fn flush_delayed_offer(&mut self, presenter: &mut dyn OnlinePresenter) -> Result<()> {
        if mem::take(&mut self.has_delayed_offer)
            && let Some(seat) = &mut self.seat
        {
            seat.see_opponent(Presence::WantsRematch, presenter)?;
        }
        Ok(())
    }

    fn has_offered_a_game(&self) -> bool {
        self.unanswered
            .contains(&Outgoing::Intent(Intent::NextGame))
    }

    /// The server has reported all that happened while the line was down. A request that is still
    /// unanswered never arrived, so it is sent again.
    fn handle_caught_up(&mut self, presenter: &mut dyn OnlinePresenter) -> Result<(), Failure> {
        let Line::CatchingUp {
            knows_the_player,
            opponent,
        } = self.line
        else {
            return Err(Failure::Impossible);
        };
        self.line = Line::Up;
        let Some(seat) = &mut self.seat else {
            // The server stops looking for an opponent when it notices a drop. If it has, ask again.
            if !knows_the_player {
                self.outbox.push_back(Outgoing::Pair);
            }
            return Ok(());
        };
        if !knows_the_player {
            return Err(Failure::NoSeat(OnlineRefusal::UnknownToken.into()));
        }
        if !self.has_delayed_offer {
            seat.see_opponent(opponent, presenter)?;
        }
        // Drop any request that was meant for the finished game, or it could be applied to the next one.
        if seat.contest().game().is_over() {
            self.unanswered
                .keep_only(&Outgoing::Intent(Intent::NextGame));
        }
        self.outbox.extend(self.unanswered.iter().cloned());
        Ok(())
    }

    fn note_that_the_player_is_known(&mut self) {
        if let Line::CatchingUp {
            knows_the_player, ..
        } = &mut self.line
        {
            *knows_the_player = true;
        }
    }

    fn seat(&mut self) -> Result<&mut Seat, Failure> {
        self.seat.as_mut().ok_or(Failure::Impossible)
    }
}

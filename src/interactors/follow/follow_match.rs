use alloc::collections::VecDeque;
use core::mem;
use core::num::NonZeroU32;
use core::time::Duration;

use anyhow::Result;

use super::countdown::{Countdown, Time};
use super::messages::{Failure, Outgoing, Report};
use super::seat::Seat;
use crate::boundaries::{Event, Intent, OnlineEvent, Presenter, RecordStore};
use crate::entities::online::seats::Presence;
use crate::entities::online::{Code, Moment};
use crate::entities::{Concession, Game, Mark, Match, PerMark, Player, Position, Record, Refusal};
use crate::interactors::{Session, Situation};

/// An opponent who has left a finished game for this long is not just reloading the page.
const DESERTED_AFTER: Duration = Duration::from_secs(15);

/// Follows a match on a server, over a line that may drop at any point.
///
/// Feed it with the `handle_` methods, and with the time now and then. After each, send all that [`Self::poll_outgoing`] gives, on
/// the connection that it was last told of and on no later one.
///
/// It never guesses whether a request arrived. A request stays unanswered until the server reports
/// its effect or refuses it. On a new connection the server first tells how things stand, and only
/// what is still unanswered after that is sent again.
#[derive(Clone, Debug)]
pub struct FollowMatch {
    games: Option<NonZeroU32>,
    /// `None` until the server has found an opponent.
    seat: Option<Seat>,
    /// The last wait that was presented, which each reconnection reports again.
    wait: Option<OnlineEvent>,
    line: Line,
    /// Oldest first, which is the order in which the server answers.
    unanswered: VecDeque<Outgoing>,
    outbox: VecDeque<Outgoing>,
    /// Whether [`Outgoing::Here`] is unanswered. It is never sent again: a new connection says as much.
    has_said_here: bool,
    /// Whether the opponent offered a game while the line was down, and that is still to be presented.
    holds_an_offer: bool,
}

/// How a player leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// They have quit.
    ForGood,
    /// They were interrupted, and may come back to a game in play.
    ForNow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Up,
    Down,
    /// The server is telling how things stand.
    CatchingUp {
        /// Whether it has mentioned a wait or a game yet.
        knows_the_player: bool,
        /// The opponent is here, unless it says otherwise.
        opponent: Presence,
    },
}

impl FollowMatch {
    /// Asks for an opponent on a first connection. With `games`, the match ends after so many.
    pub fn new(games: Option<NonZeroU32>) -> Self {
        Self {
            games,
            seat: None,
            wait: None,
            line: Line::Up,
            unanswered: VecDeque::from([Outgoing::Pair]),
            outbox: VecDeque::from([Outgoing::Pair]),
            has_said_here: false,
            holds_an_offer: false,
        }
    }

    /// Presents a match that the player left [unfinished](Self::unfinished), and asks what has
    /// happened since. The server must know the player on this first connection.
    pub fn resume(
        mark: Mark,
        record: Record,
        games: Option<NonZeroU32>,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<Self> {
        let session = Session::resume(record, store, presenter)?.lasting(games);
        let mut follow = Self {
            seat: Some(Seat::at(session, mark)),
            unanswered: VecDeque::new(),
            outbox: VecDeque::new(),
            ..Self::new(games)
        };
        follow.handle_reconnection();
        Ok(follow)
    }

    /// Passes on what the player wants, or presents why not.
    pub fn handle_intent(
        &mut self,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        if let (Intent::Save(_) | Intent::ShowBoard, Some(seat)) = (&intent, &mut self.seat) {
            return seat.answer_from_the_copy(intent, store, presenter);
        }
        match self.check(&intent) {
            Ok(()) => self.request(Outgoing::Intent(intent)),
            Err(refusal) => presenter.present(Event::Rejected(refusal))?,
        }
        Ok(())
    }

    /// Claims the game on time. Only the server, which has the clock, can say if that is too soon.
    pub fn handle_claim(&mut self, presenter: &mut dyn Presenter) -> Result<()> {
        let Some(contest) = self.contest() else {
            return presenter.present(Event::Rejected(Refusal::NoGame));
        };
        if contest.game().is_over() {
            return presenter.present(Event::Rejected(Refusal::GameOver));
        }
        self.request(Outgoing::Claim);
        Ok(())
    }

    /// Keeps whatever is new in a report, and presents it.
    pub fn handle_report(
        &mut self,
        report: Report,
        now: Moment,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        // An offer is held only past what presents nothing, so that events keep their order.
        if !matches!(report, Report::CaughtUp | Report::Clock(_)) {
            self.release_offer(presenter)?;
        }
        match report {
            Report::Waiting(code) => self.waiting(code, presenter),
            Report::Game {
                mark,
                players,
                game,
            } => self.game(mark, players, &game, store, presenter),
            Report::Moved(position) => self.moved(position, store, presenter),
            Report::Conceded { loser, by } => self.conceded(loser, by, store, presenter),
            Report::Refused(refusal) => self.refused(refusal, presenter),
            // Until the server has heard that the player is here, its clock is out of date.
            Report::Clock(_) if self.has_said_here => Ok(()),
            Report::Clock(reading) => {
                self.seat()?.countdown = Some(Countdown {
                    reading,
                    heard: now,
                });
                Ok(())
            }
            Report::OpponentLeft => self.opponent_is(Presence::AwaySince(now), presenter),
            Report::OpponentBack => self.opponent_is(Presence::Here, presenter),
            // An offer is no news to a player whose own is on its way: the game is about to start.
            Report::RematchOffered if self.has_offered_a_game() => {
                self.opponent_is(Presence::Here, presenter)
            }
            Report::RematchOffered => self.opponent_is(Presence::WantsRematch, presenter),
            Report::CaughtUp if self.has_said_here => {
                self.has_said_here = false;
                Ok(())
            }
            Report::CaughtUp => self.caught_up(presenter),
        }
    }

    /// Presents an offer of a game that was made while the line was down. Call it once the player
    /// has been asked whatever is due, which with no drop would have come first.
    pub fn present_held_offer(&mut self, presenter: &mut dyn Presenter) -> Result<()> {
        if self.line == Line::Up {
            self.release_offer(presenter)?;
        }
        Ok(())
    }

    /// The line has dropped. Requests are kept until it is back.
    pub fn handle_disconnection(&mut self) {
        self.line = Line::Down;
        self.outbox.clear();
        self.has_said_here = false;
    }

    /// There is a new connection, on which the server knows the player.
    pub fn handle_reconnection(&mut self) {
        self.line = Line::CatchingUp {
            knows_the_player: false,
            opponent: Presence::Here,
        };
        self.outbox.push_back(Outgoing::CatchUp);
    }

    /// Ends the match if the opponent has left a finished game for good. Returns whether it did.
    pub fn end_if_deserted(&mut self, now: Moment) -> bool {
        let Some(seat) = &mut self.seat else {
            return false;
        };
        let Presence::AwaySince(since) = seat.opponent else {
            return false;
        };
        let is_between_games = seat.situation().allows(&Intent::NextGame);
        let is_deserted =
            self.line == Line::Up && is_between_games && now.since(since) > DESERTED_AFTER;
        if is_deserted {
            seat.end_the_match();
        }
        is_deserted
    }

    /// The next thing to send, if there is one.
    pub fn poll_outgoing(&mut self) -> Option<Outgoing> {
        self.outbox.pop_front()
    }

    /// How time stands, if that is worth telling a player who cannot watch the clock.
    pub fn poll_reminder(&mut self, now: Moment) -> Option<Time> {
        let time = self.time(now)?;
        let seat = self.seat.as_mut()?;
        if !time.is_news_after(seat.time_told) {
            return None;
        }
        seat.time_told = Some(time);
        Some(time)
    }

    /// How time stands, unless there is no limit or the line is down.
    pub fn time(&self, now: Moment) -> Option<Time> {
        if self.line != Line::Up {
            return None;
        }
        self.seat.as_ref()?.time(now)
    }

    /// What to send last, if anything, so that nobody is left waiting for a player who has gone.
    pub fn farewell(&self, leaving: Leaving) -> Option<Outgoing> {
        let Some(seat) = &self.seat else {
            return Some(Outgoing::Cancel);
        };
        // Nobody loses a game to an opponent who never came.
        if leaving == Leaving::ForNow || seat.awaits_opponent() {
            return None;
        }
        Some(Outgoing::Intent(Intent::Resign))
    }

    /// Whether a friend has been sent for, and has not come yet.
    pub fn waits_for_a_friend(&self) -> bool {
        self.seat.is_none() && self.is_invitation_out()
    }

    /// The player's mark and the games so far, while there is a game in play to come back to.
    pub fn unfinished(&self) -> Option<(Mark, &Record)> {
        let seat = self.seat.as_ref()?;
        if seat.contest().game().is_over() {
            return None;
        }
        Some((seat.mark, seat.record()))
    }

    /// The match as far as it has been presented, once there is one.
    pub fn contest(&self) -> Option<&Match> {
        self.seat.as_ref().map(Seat::contest)
    }

    /// The player's mark in the current game.
    pub fn mark(&self) -> Option<Mark> {
        self.seat.as_ref().map(|seat| seat.mark)
    }

    /// What the player can do in that match.
    pub fn situation(&self) -> Option<Situation<'_>> {
        self.seat.as_ref().map(Seat::situation)
    }

    /// Whether the server has answered every request, and has nothing more to catch up on.
    pub fn is_up_to_date(&self) -> bool {
        self.line == Line::Up && self.unanswered.is_empty()
    }

    fn check(&self, intent: &Intent) -> Result<(), Refusal> {
        self.situation().ok_or(Refusal::NoGame)?.check(intent)?;
        // The copy does not show a move that is still on its way, but the turn has been used.
        if matches!(intent, Intent::Move(_)) && self.unanswered.iter().any(is_a_move) {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    pub(super) fn request(&mut self, request: Outgoing) {
        if self.unanswered.contains(&request) {
            return;
        }
        if self.line == Line::Up {
            self.outbox.push_back(request.clone());
        }
        self.unanswered.push_back(request);
    }

    /// The server has reported the effect of this request, so it did arrive.
    fn answered(&mut self, request: &Outgoing) {
        self.unanswered.retain(|other| other != request);
    }

    fn waiting(
        &mut self,
        code: Option<Code>,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        self.mentions_the_player();
        let wait = OnlineEvent::Waiting(code);
        if self.wait != Some(wait) {
            self.wait = Some(wait);
            presenter.present(Event::Online(wait))?;
        }
        Ok(())
    }

    fn game(
        &mut self,
        mark: Mark,
        players: PerMark<Player>,
        game: &Game,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        self.mentions_the_player();
        match &mut self.seat {
            None => {
                self.seat = Some(Seat::take(mark, players, game, self.games, presenter)?);
                self.answered(&Outgoing::Pair);
                // An open socket does not show that an inviter is there. A message does.
                if self.is_invitation_out() && self.line == Line::Up {
                    self.has_said_here = true;
                    self.outbox.push_back(Outgoing::Here);
                }
            }
            // Between people every new game swaps the marks, so this is how to tell one.
            Some(seat) if seat.mark != mark => {
                seat.next_game(store, presenter)?;
                self.unanswered.clear();
            }
            Some(_) => {}
        }
        for &position in self.seat()?.missed(game)? {
            self.moved(position, store, presenter)?;
        }
        Ok(())
    }

    fn moved(
        &mut self,
        position: Position,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        let seat = self.seat()?;
        if seat.play(position, store, presenter)? == seat.mark {
            self.answered(&Outgoing::Intent(Intent::Move(position)));
        }
        Ok(())
    }

    fn conceded(
        &mut self,
        loser: Mark,
        by: Concession,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        let seat = self.seat()?;
        seat.concede(loser, by, store, presenter)?;
        let has_lost = loser == seat.mark;
        if has_lost && by == Concession::Resignation {
            self.answered(&Outgoing::Intent(Intent::Resign));
        }
        if !has_lost && by == Concession::Time {
            self.answered(&Outgoing::Claim);
        }
        Ok(())
    }

    fn refused(&mut self, refusal: Refusal, presenter: &mut dyn Presenter) -> Result<(), Failure> {
        // A second offer of a game can cross the start of that game, which has answered it.
        if refusal == Refusal::Busy {
            return Ok(());
        }
        if self.seat.is_none() || self.line != Line::Up {
            return Err(Failure::NoSeat(refusal));
        }
        let was_asked_for = self.unanswered.pop_front().is_some();
        // If the request crossed the end of the game, the player has been shown that end since.
        if was_asked_for && refusal != Refusal::GameOver {
            presenter.present(Event::Rejected(refusal))?;
        }
        Ok(())
    }

    fn opponent_is(&mut self, now: Presence, presenter: &mut dyn Presenter) -> Result<(), Failure> {
        if let Line::CatchingUp { opponent, .. } = &mut self.line {
            *opponent = now;
            if now == Presence::WantsRematch {
                self.holds_an_offer = true;
                return Ok(());
            }
        }
        Ok(self.seat()?.see_opponent(now, presenter)?)
    }

    fn release_offer(&mut self, presenter: &mut dyn Presenter) -> Result<()> {
        if mem::take(&mut self.holds_an_offer)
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

    fn is_invitation_out(&self) -> bool {
        matches!(self.wait, Some(OnlineEvent::Waiting(Some(_))))
    }

    /// The server has told all, so whatever is still unanswered has had no effect.
    fn caught_up(&mut self, presenter: &mut dyn Presenter) -> Result<(), Failure> {
        let Line::CatchingUp {
            knows_the_player,
            opponent,
        } = self.line
        else {
            return Err(Failure::Impossible);
        };
        self.line = Line::Up;
        let Some(seat) = &mut self.seat else {
            // A search ends with its connection, unless the server never noticed that end.
            if !knows_the_player {
                self.outbox.push_back(Outgoing::Pair);
            }
            return Ok(());
        };
        if !knows_the_player {
            return Err(Failure::NoSeat(Refusal::UnknownToken));
        }
        if !self.holds_an_offer {
            seat.see_opponent(opponent, presenter)?;
        }
        // What was meant for a game that has ended must not land in the next one.
        if seat.contest().game().is_over() {
            let offer = Outgoing::Intent(Intent::NextGame);
            self.unanswered.retain(|request| *request == offer);
        }
        self.outbox.extend(self.unanswered.iter().cloned());
        Ok(())
    }

    fn mentions_the_player(&mut self) {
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

fn is_a_move(request: &Outgoing) -> bool {
    matches!(request, Outgoing::Intent(Intent::Move(_)))
}

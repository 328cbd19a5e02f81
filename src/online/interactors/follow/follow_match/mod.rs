//! The player's side of following a match. What the server reports is handled in `reports`.

mod reports;

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::num::NonZeroU32;
use core::time::Duration;

use anyhow::Result;

use super::countdown::Time;
use super::messages::Outgoing;
use super::seat::Seat;
use super::unanswered::Unanswered;
use crate::boundaries::{Intent, RecordStore};
use crate::entities::{Concession, Mark, Match, Record, Refusal};
use crate::interactors::{Session, Situation};
use crate::online::boundaries::{MatchEvents, OnlineEvent, OnlinePresenter};
use crate::online::entities::{AnyRefusal, Moment, OnlineRefusal, Presence};

/// An opponent who has left a finished game for this long is not just reloading the page.
const DESERTED_AFTER: Duration = Duration::from_secs(15);

/// Follows a match on a server, over a line that may drop at any point.
///
/// Call a `handle_` method for each thing that happens, and [`Self::poll_reminder`] and
/// [`Self::end_if_deserted`] as time passes. After each call, send all that [`Self::poll_outgoing`]
/// gives. If the connection drops first, throw those messages away: what still matters is given again.
///
/// It never guesses whether a request arrived. A request stays unanswered until the server reports
/// its effect or refuses it. On a new connection the server first tells how things stand, and only
/// what is still unanswered after that is sent again.
#[derive(Clone, Debug)]
pub struct FollowMatch {
    games: Option<NonZeroU32>,
    /// `None` until the server has found an opponent.
    seat: Option<Seat>,
    /// The last [`OnlineEvent::Waiting`] that was presented. The server repeats it on each new
    /// connection, and the player should see it only once.
    wait: Option<OnlineEvent>,
    line: Line,
    unanswered: Unanswered,
    /// What is to be sent on the present connection.
    outbox: VecDeque<Outgoing>,
    /// Whether [`Outgoing::Here`] has been sent and not answered. It is not among the `unanswered`,
    /// because it is never sent again: a new connection shows by itself that the player is here.
    awaits_answer_to_here: bool,
    /// Whether the opponent offered another game while the line was down, and the player has not
    /// been told yet. See [`Self::present_delayed_offer`].
    has_delayed_offer: bool,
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
    /// There is a new connection, and the server is reporting what happened while there was none.
    CatchingUp {
        /// Whether it has reported a wait or a game. If it reports neither, it has forgotten the player.
        knows_the_player: bool,
        /// Where the opponent is. The server reports only an absence or an offer, so this starts as `Here`.
        opponent: Presence,
    },
}

impl FollowMatch {
    /// Asks for an opponent on a first connection. With `games`, the match ends after so many.
    pub fn new(games: Option<NonZeroU32>) -> Self {
        let mut follow = Self::with_seat(None, games);
        follow.request(Outgoing::Pair);
        follow
    }

    /// Presents a match that the player left [unfinished](Self::unfinished), and asks what has
    /// happened since. The server must know the player on this first connection.
    pub fn resume(
        mark: Mark,
        record: Record,
        games: Option<NonZeroU32>,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<Self> {
        let session = Session::resume(record, store, &mut MatchEvents(presenter))?.lasting(games);
        session.keep(store, &mut MatchEvents(presenter))?;
        let mut follow = Self::with_seat(Some(Seat::at(session, mark)), games);
        follow.handle_reconnection();
        Ok(follow)
    }

    /// Passes on what the player wants, or presents why not.
    pub fn handle_intent(
        &mut self,
        intent: Intent,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<()> {
        if let (Intent::Save(_) | Intent::ShowBoard, Some(seat)) = (&intent, &mut self.seat) {
            return seat.answer_from_the_copy(intent, store, presenter);
        }
        match self.check(&intent) {
            Ok(()) => self.request(Outgoing::Intent(intent)),
            Err(refusal) => presenter.present(OnlineEvent::rejected(refusal))?,
        }
        Ok(())
    }

    /// Claims the game on time. Only the server, which has the clock, can say if that is too soon.
    pub fn handle_claim(&mut self, presenter: &mut dyn OnlinePresenter) -> Result<()> {
        let Some(contest) = self.contest() else {
            return presenter.present(OnlineEvent::Refused(OnlineRefusal::NoGame));
        };
        if contest.game().is_over() {
            return presenter.present(OnlineEvent::rejected(Refusal::GameOver));
        }
        self.request(Outgoing::Claim);
        Ok(())
    }

    /// The line has dropped. Requests are kept until it is back.
    pub fn handle_disconnection(&mut self) {
        self.line = Line::Down;
        self.outbox.clear();
        self.awaits_answer_to_here = false;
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

    /// Whether quitting now would lose a game, so that a person should be asked first.
    pub fn quitting_resigns(&self) -> bool {
        self.unfinished().is_some() && self.farewell(Leaving::ForGood).is_some()
    }

    /// Ends the player's own copy of a game that they have quit. They will not be there to hear the
    /// server confirm it, so the events go nowhere.
    pub fn record_resignation(&mut self, store: &mut dyn RecordStore) -> Result<()> {
        if self.quitting_resigns()
            && let Some(seat) = &mut self.seat
        {
            seat.concede(seat.mark, Concession::Resignation, store, &mut Vec::new())?;
        }
        Ok(())
    }

    /// Whether the player has an invitation out that nobody has accepted yet.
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

    fn with_seat(seat: Option<Seat>, games: Option<NonZeroU32>) -> Self {
        Self {
            games,
            seat,
            wait: None,
            line: Line::Up,
            unanswered: Unanswered::default(),
            outbox: VecDeque::new(),
            awaits_answer_to_here: false,
            has_delayed_offer: false,
        }
    }

    fn check(&self, intent: &Intent) -> Result<(), AnyRefusal> {
        self.situation()
            .ok_or(OnlineRefusal::NoGame)?
            .check(intent)?;
        // The copy does not show a move that is still on its way, but the turn has been used.
        if matches!(intent, Intent::Move(_)) && self.unanswered.has_a_move() {
            return Err(Refusal::NotYourTurn.into());
        }
        Ok(())
    }

    pub(super) fn offer_next_game(&mut self) {
        self.request(Outgoing::Intent(Intent::NextGame));
    }

    /// Sends a request now if the line is up, and otherwise once it is.
    fn request(&mut self, request: Outgoing) {
        if self.unanswered.contains(&request) {
            return;
        }
        if self.line == Line::Up {
            self.outbox.push_back(request.clone());
        }
        self.unanswered.add(request);
    }

    fn is_invitation_out(&self) -> bool {
        matches!(self.wait, Some(OnlineEvent::Waiting(Some(_))))
    }
}

use alloc::collections::VecDeque;
use core::num::NonZeroU32;
use core::time::Duration;

use anyhow::Result;

use super::messages::{Failure, Outgoing, Report};
use super::seat::Seat;
use crate::boundaries::{Event, Intent, OnlineEvent, Presenter};
use crate::entities::online::seats::Presence;
use crate::entities::online::{Code, Moment};
use crate::entities::{Concession, Game, Mark, Match, PerMark, Player, Position, Refusal};
use crate::interactors::Situation;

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
        }
    }

    /// Passes on what the player wants, or presents why not.
    pub fn handle_intent(&mut self, intent: Intent, presenter: &mut dyn Presenter) -> Result<()> {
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

    /// Presents whatever is new in a report.
    pub fn handle_report(
        &mut self,
        report: Report,
        now: Moment,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        match report {
            Report::Waiting(code) => self.waiting(code, presenter),
            Report::Game {
                mark,
                players,
                game,
            } => self.game(mark, players, &game, presenter),
            Report::Moved(position) => self.moved(position, presenter),
            Report::Conceded { loser, by } => self.conceded(loser, by, presenter),
            Report::Refused(refusal) => self.refused(refusal, presenter),
            Report::OpponentLeft => self.opponent_is(Presence::AwaySince(now), presenter),
            Report::OpponentBack => self.opponent_is(Presence::Here, presenter),
            Report::RematchOffered => self.opponent_is(Presence::WantsRematch, presenter),
            Report::CaughtUp => self.caught_up(presenter),
        }
    }

    /// The line has dropped. Requests are kept until it is back.
    pub fn handle_disconnection(&mut self) {
        self.line = Line::Down;
        self.outbox.clear();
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

    /// What to send last, so that nobody is left waiting for a player who has quit.
    pub fn farewell(&self) -> Outgoing {
        match self.seat {
            Some(_) => Outgoing::Intent(Intent::Resign),
            None => Outgoing::Cancel,
        }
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
        // The record is the server's, and it has no way to hand that over.
        if matches!(intent, Intent::Save(_)) {
            return Err(Refusal::NotAllowed);
        }
        // The copy does not show a move that is still on its way, but the turn has been used.
        if matches!(intent, Intent::Move(_)) && self.unanswered.iter().any(is_a_move) {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    fn request(&mut self, request: Outgoing) {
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
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        self.mentions_the_player();
        match &mut self.seat {
            None => {
                self.seat = Some(Seat::take(mark, players, game, self.games, presenter)?);
                self.answered(&Outgoing::Pair);
            }
            // Between people every new game swaps the marks, so this is how to tell one.
            Some(seat) if seat.mark != mark => {
                seat.next_game(presenter)?;
                self.unanswered.clear();
            }
            Some(_) => {}
        }
        for &position in self.seat()?.missed(game)? {
            self.moved(position, presenter)?;
        }
        Ok(())
    }

    fn moved(&mut self, position: Position, presenter: &mut dyn Presenter) -> Result<(), Failure> {
        let seat = self.seat()?;
        if seat.play(position, presenter)? == seat.mark {
            self.answered(&Outgoing::Intent(Intent::Move(position)));
        }
        Ok(())
    }

    fn conceded(
        &mut self,
        loser: Mark,
        by: Concession,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Failure> {
        let seat = self.seat()?;
        seat.concede(loser, by, presenter)?;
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
        }
        Ok(self.seat()?.see_opponent(now, presenter)?)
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
        seat.see_opponent(opponent, presenter)?;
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

//! All that one visitor's screen shows of a table, as one value.

use core::time::Duration;

use super::clock::Clock;
use crate::analysis::Oversight;
use crate::boundaries::{Found, Intent, Task};
use crate::entities::{Mark, Match, PerMark, Refusal, Rotation, Score};
use crate::interactors::Situation;
use crate::online::entities::{Moment, Presence};
use crate::online::interactors::open_table::OpenTable;

/// A table, as one visitor sees it.
#[derive(Debug)]
pub struct View<'a> {
    /// The match as it stands.
    pub contest: &'a Match,
    /// The visitor's mark. At a shared screen, that is X.
    pub mark: Mark,
    /// Who the opponent is.
    pub seating: Seating,
    /// Where each player is.
    pub presence: PerMark<Presence>,
    /// What the visitor may want of the match now.
    pub situation: Situation<'a>,
    /// The search that is going on, such as one for a hint.
    pub awaited: Option<Task>,
    /// The hint, or the mistake that lost the game, if one has been found for this visitor.
    pub found: Option<Found>,
    /// Whether each game is followed by the next without anyone asking.
    pub goes_on: bool,
    /// Whether the next game is about to start by itself.
    pub is_about_to_go_on: bool,
    /// Whether the opponent has run out of time.
    pub may_claim: bool,
    /// How long the player to move has, if there is a limit.
    pub time_left: Option<Duration>,
    /// How long a player may be away.
    pub grace: Duration,
    /// Whether the opponent has yet to be at the board with the visitor, and so cannot lose on time.
    pub awaits_opponent: bool,
    /// Whether the visitor's own time has yet to start, so that they can leave without a loss.
    pub may_leave: bool,
    /// Whether the host waits for a message to show that the visitor is there.
    pub is_asked_if_here: bool,
}

/// Whom a visitor plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// A person at another screen.
    Apart,
    /// A person at the same screen.
    Together,
    /// The computer.
    Computer,
}

impl<'a> View<'a> {
    /// The view of a table at which each game has to be asked for.
    pub(super) fn of(
        table: &'a OpenTable,
        clock: &Clock,
        mark: Mark,
        owes_an_answer: bool,
        now: Moment,
    ) -> Self {
        let seating = if table.is_apart() {
            Seating::Apart
        } else if table.seats.share_a_screen() {
            Seating::Together
        } else {
            Seating::Computer
        };
        let found = if has_won_alone(table.contest(), mark, seating) {
            None
        } else {
            table.session.found()
        };
        Self {
            contest: table.contest(),
            mark,
            seating,
            presence: table.seats.presence(),
            situation: table.session.situation(table.asker(mark)),
            awaited: table.session.due_work().map(|work| work.task),
            found,
            goes_on: false,
            is_about_to_go_on: false,
            may_claim: clock.check_claim(table, mark, now).is_ok(),
            time_left: clock.time_left(table, now),
            grace: clock.grace(),
            awaits_opponent: clock.awaits(table.seats.token(mark.other())) && !owes_an_answer,
            may_leave: clock.awaits(table.seats.token(mark)),
            is_asked_if_here: owes_an_answer,
        }
    }

    /// Whether the visitor plays this mark. At a shared screen, they play both.
    pub fn plays(&self, mark: Mark) -> bool {
        self.seating == Seating::Together || mark == self.mark
    }

    /// Whether to offer the visitor this intent now, or why not.
    pub fn offers(&self, intent: &Intent) -> Result<(), Refusal> {
        self.situation.check(intent)?;
        // There is no need to ask for a game that is coming, and no use asking someone who has gone.
        let is_opponent_away = self.presence[self.mark.other()].is_away();
        if *intent == Intent::NextGame && (self.is_about_to_go_on || is_opponent_away) {
            return Err(Refusal::NotAllowed);
        }
        Ok(())
    }

    /// Whether there is a finished game to step through, and the time to do so.
    pub fn may_review(&self) -> bool {
        let game = self.contest.game();
        game.is_over() && !game.moves().is_empty() && !self.is_about_to_go_on
    }

    /// What can be seen at once of a loss. It stands until a search has proved which move lost.
    pub fn oversight(&self) -> Option<Oversight> {
        let is_proved = matches!(self.found, Some(Found::Mistake(_)));
        if is_proved || has_won_alone(self.contest, self.mark, self.seating) {
            return None;
        }
        Oversight::at_the_end(self.contest.game())
    }

    /// Whether the players have swapped marks for this game, and have not both moved yet.
    pub fn has_just_swapped(&self) -> bool {
        let is_a_later_game = self.contest.earlier_score() != Score::default();
        let has_just_begun = self.contest.game().moves().len() < 2;
        self.contest.rotation() == Rotation::SwapMarks && is_a_later_game && has_just_begun
    }
}

/// A loser's mistake is not shown to a winner who has the screen to themselves.
fn has_won_alone(contest: &Match, mark: Mark, seating: Seating) -> bool {
    seating != Seating::Together && contest.game().status().winner() == Some(mark)
}

use crate::entities::{Mark, Match};

/// Who an [`Intent`](crate::boundaries::Intent) comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Asker {
    /// The one screen that all the people in the match share.
    Screen,
    /// The holder of this mark alone: the computer, a bot, or a person at a screen of their own.
    Seat(Mark),
}

impl Asker {
    /// Who asks for this mark in a game on one machine: the screen for a person, or else the seat.
    pub(crate) fn for_mark(mark: Mark, contest: &Match) -> Self {
        if contest.players()[mark].is_person() {
            Self::Screen
        } else {
            Self::Seat(mark)
        }
    }

    /// The mark that this asker speaks for just now.
    pub(super) fn mark_in(self, contest: &Match) -> Mark {
        if let Self::Seat(mark) = self {
            return mark;
        }
        match contest.game().to_move() {
            Some(turn) if contest.players()[turn].is_person() => turn,
            // While the computer thinks, the screen speaks for the person who waits.
            Some(turn) => turn.other(),
            // Nothing that is allowed after the end depends on the mark.
            None => Mark::X,
        }
    }

    /// Whether this is one of two people who each have a screen of their own.
    pub(super) fn opponent_is_at_another_screen(self, contest: &Match) -> bool {
        let players = contest.players();
        self != Self::Screen && players.x.is_person() && players.o.is_person()
    }
}

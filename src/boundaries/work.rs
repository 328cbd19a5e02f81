use super::{Advice, Adviser, LosingMove, Mistake};
use crate::entities::{Level, Match, Player, Position};

/// A search that a match is waiting for.
///
/// A session never searches, as that can be slow. It hands this out, an adapter searches on whichever
/// thread it likes, and the answer comes back as a [`Found`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// What to look for.
    pub task: Task,
    /// The match as it stood. The answer is good only while it still stands so.
    pub contest: Match,
}

/// What a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// The computer's move at this level, for a [`Found::Move`].
    Move(Level),
    /// A good move for a person, for a [`Found::Advice`].
    Hint,
    /// A quick look for the move with which a person lost, for a [`Found::Mistake`].
    Review,
    /// Find the losing move, because the player has asked to retry from it. The answer is a
    /// [`Found::LosingMove`] or a [`Found::Mistake`].
    Retry,
}

/// The answer to a [`Work`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found {
    /// The computer moves here.
    Move(Position),
    /// This is the hint.
    Advice(Advice),
    /// This is where the game was lost.
    Mistake(Mistake),
    /// This is where a retry goes back to.
    LosingMove(LosingMove),
    /// The search has nothing to say.
    Nothing,
}

impl Task {
    /// The search that is due without anyone asking: the computer's move, or the review of a loss.
    pub(crate) fn due_in(contest: &Match) -> Option<Self> {
        if let Some(mark) = contest.game().to_move()
            && let Player::Computer(level) = contest.players()[mark]
        {
            return Some(Self::Move(level));
        }
        if contest.is_lost_by_a_person() {
            return Some(Self::Review);
        }
        None
    }
}

impl Work {
    /// Has an adviser do this work. An adviser does not play, so a [`Task::Move`] finds nothing.
    pub fn consult(&self, adviser: &mut dyn Adviser) -> Found {
        let game = self.contest.game();
        let found = match self.task {
            Task::Hint => adviser.advise(game).map(Found::Advice),
            Task::Review => adviser.review(game).map(Found::Mistake),
            Task::Retry => adviser.losing_move(game).map(Found::LosingMove),
            Task::Move(_) => None,
        };
        found.unwrap_or(Found::Nothing)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::Concession;
    use crate::entities::examples::*;

    #[rstest]
    #[case::a_persons_turn(against_the_computer(&[]), None)]
    #[case::the_computers_turn(against_the_computer(&[5]), Some(Task::Move(Level::Easy)))]
    #[case::a_person_lost(against_the_computer(SECOND_WINS), Some(Task::Review))]
    #[case::the_computer_lost(against_the_computer(FIRST_WINS), None)]
    #[case::a_draw(match_after(DRAWN), None)]
    #[case::no_move_lost_it(conceded(Concession::Resignation), None)]
    fn what_is_due_follows_from_the_match(#[case] contest: Match, #[case] task: Option<Task>) {
        assert_eq!(Task::due_in(&contest), task);
    }
}

//! The computer as an adviser.

use std::time::Duration;

use super::Thinking;
use super::analyst::TimedAnalyst;
use super::search::Search;
use super::tactics::{distance_from_centre, is_fork, with_mark};
use crate::analysis::{ReviewGame, ReviewedMove, Value};
use crate::boundaries::{Advice, Adviser, LosingMove, Mistake, Why};
use crate::entities::{Board, Game, Mark, Position, Size};

/// Nobody asked for the review, so it must not keep the players from their next game.
const QUICK_REVIEW: Duration = Duration::from_millis(300);
/// The time for a review that a player has asked for, with `retry` or with the page's Review.
pub const FULL_REVIEW: Duration = Duration::from_secs(3);

/// An adviser that searches as `hard` does.
///
/// Each question gets a fresh search, so that its memory is free again while the opponent thinks.
/// Ask it yourself, or hand it to [`PlayMatch::advised_by`](crate::interactors::PlayMatch::advised_by).
///
/// ```
/// use std::time::Duration;
/// use tictactoe::adapters::computer::{Coach, Thinking};
/// use tictactoe::boundaries::{Adviser, Why};
/// use tictactoe::entities::{Game, Rules};
/// let mut coach = Coach::new(Thinking::for_at_most(Duration::from_secs(1)));
///
/// let advice = coach.advise(&Game::new(Rules::default())).unwrap();
/// assert_eq!((advice.position.number(), advice.why), (5, Why::HoldsDraw));
/// ```
#[derive(Debug)]
pub struct Coach {
    thinking: Thinking,
}

impl Coach {
    /// A coach that may think this long over a hint.
    pub fn new(thinking: Thinking) -> Self {
        Self { thinking }
    }

    /// The move that a review of this length blames for the loss.
    fn review_within(&self, time: Duration, game: &Game) -> Option<ReviewedMove> {
        // All of 3x3 is solved in a moment, and a busy machine must not cut that short.
        let is_small = game.board().size() == Size::default();
        let thinking = Thinking {
            time: if is_small { Duration::MAX } else { time },
            ..self.thinking.clone()
        };
        let mut search = Search::default();
        ReviewGame(game).losing_move(&mut TimedAnalyst::thinking(&mut search, &thinking))
    }
}

impl Adviser for Coach {
    fn advise(&mut self, game: &Game) -> Option<Advice> {
        let budget = self.thinking.budget();
        let glance = Glance::at(game.board(), game.to_move()?);
        let choice = Search::default().best_moves(game, &budget);
        let explain = |position| Advice {
            position,
            why: glance.why(position, choice.value),
        };
        // Of equally good moves, offer the one that is easiest to understand.
        let advice = choice.positions.iter().copied().map(explain);
        advice.min_by_key(|advice| (advice.why, distance_from_centre(advice.position)))
    }

    fn review(&mut self, game: &Game) -> Option<Mistake> {
        self.review_within(QUICK_REVIEW, game)?.as_mistake()
    }

    fn losing_move(&mut self, game: &Game) -> Option<LosingMove> {
        Some(self.review_within(FULL_REVIEW, game)?.as_losing_move())
    }
}

/// The most pressing reason for a move that keeps this value, or that looks best if there is none.
pub(super) fn reason(game: &Game, position: Position, value: Option<Value>) -> Why {
    let why = |mark| Glance::at(game.board(), mark).why(position, value);
    game.to_move().map_or(Why::BestGuess, why)
}

/// What is urgent on a board, for the side to move.
struct Glance<'a> {
    board: &'a Board,
    mark: Mark,
    wins: Vec<Position>,
    threats: Vec<Position>,
    their_forks: Vec<Position>,
}

impl<'a> Glance<'a> {
    fn at(board: &'a Board, mark: Mark) -> Self {
        let their_forks = board
            .free_positions()
            .filter(|&cell| is_fork(board, mark.other(), cell))
            .collect();
        let (wins, threats) = (board.winning_cells(mark), board.winning_cells(mark.other()));
        Self {
            board,
            mark,
            wins,
            threats,
            their_forks,
        }
    }

    fn why(&self, position: Position, value: Option<Value>) -> Why {
        match value {
            _ if self.wins.contains(&position) => Why::Win,
            Some(Value::Loss) if self.threats.contains(&position) => Why::BlockInVain,
            _ if self.threats.contains(&position) => Why::Block,
            Some(Value::Loss) => Why::DelaysLoss,
            _ if is_fork(self.board, self.mark, position) => Why::Fork,
            Some(Value::Win) => Why::LeadsToWin,
            _ if self.stops_every_fork(position) => Why::StopFork,
            Some(Value::Draw) => Why::HoldsDraw,
            None => Why::BestGuess,
        }
    }

    fn stops_every_fork(&self, position: Position) -> bool {
        let none_is_left = |after: Board| {
            !self
                .their_forks
                .iter()
                .any(|&cell| is_fork(&after, self.mark.other(), cell))
        };
        !self.their_forks.is_empty()
            && with_mark(self.board, self.mark, position).is_some_and(none_is_left)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::analysis::{Analyst, Effort, Verdict};
    use crate::boundaries::{Found, Intent, NoStore};
    use crate::entities::examples::*;
    use crate::entities::{Level, Match, PerMark, Player, Rules};
    use crate::interactors::{Asker, Session};

    fn coach() -> Coach {
        Coach::new(Thinking::for_at_most(Duration::MAX))
    }

    /// Three in a row on 4x4, which the first mark wins by force.
    fn unfair_game_after(moves: &[usize]) -> Game {
        let mut game = Game::new(
            Rules::new(Size::new(4, 4).unwrap())
                .with_line_length(3)
                .unwrap(),
        );
        play(&mut game, moves);
        game
    }

    #[rstest]
    #[case(&[1, 4, 2, 5], 3, Why::Win)]
    #[case(&[1, 5, 2], 3, Why::Block)]
    #[case(&[1, 2, 5], 9, Why::BlockInVain)]
    #[case(&[1, 2, 5, 9], 4, Why::Fork)]
    #[case(&[2, 5, 4], 1, Why::StopFork)]
    #[case(&[1, 2], 5, Why::LeadsToWin)]
    #[case(&[], 5, Why::HoldsDraw)]
    fn a_hint_has_the_most_pressing_reason(
        #[case] moves: &[usize],
        #[case] number: usize,
        #[case] why: Why,
    ) {
        assert_eq!(
            coach().advise(&game_after(moves)),
            Some(Advice {
                position: cell(number),
                why
            })
        );
    }

    #[test]
    fn a_lost_position_is_called_lost() {
        assert_eq!(
            coach().advise(&unfair_game_after(&[6])).unwrap().why,
            Why::DelaysLoss
        );
    }

    #[test]
    fn what_is_not_proved_is_called_a_guess() {
        let game = Game::new(Rules::new(Size::new(9, 9).unwrap()));
        let advice = Coach::new(Thinking::for_at_most(Duration::ZERO)).advise(&game);
        assert_eq!(advice.unwrap().why, Why::BestGuess);
    }

    #[rstest]
    #[case::long_before_the_end(&[1, 2, 5, 9, 4, 6, 7], 2, 5)]
    #[case::the_last_slip_when_the_winner_slipped_too(&[1, 4, 7, 5, 6, 2, 3, 8], 3, 8)]
    fn a_review_finds_the_move_that_lost(
        #[case] moves: &[usize],
        #[case] played: usize,
        #[case] better: usize,
    ) {
        let mistake = Mistake {
            played: cell(played),
            better: cell(better),
        };
        assert_eq!(coach().review(&game_after(moves)), Some(mistake));
    }

    #[test]
    fn on_3x3_the_losing_move_is_found_however_busy_the_machine_is() {
        let reviewed = coach().review_within(Duration::ZERO, &game_after(FIRST_WINS));
        assert_eq!(reviewed.unwrap().as_mistake().unwrap().played, cell(4));
    }

    /// It proves only stages with seven moves or more, so its answers do not depend on the machine.
    struct NearTheEnd<'a>(TimedAnalyst<'a>);

    impl Analyst for NearTheEnd<'_> {
        fn solve(&mut self, game: &Game, effort: Effort) -> Option<(Value, Position)> {
            if game.moves().len() < 7 {
                return None;
            }
            self.0.solve(game, effort)
        }

        fn rate_moves(&mut self, _: &Game) -> Option<Vec<(Position, Verdict)>> {
            None
        }

        fn guess(&mut self, _: &Game) -> Option<Position> {
            None
        }

        fn reason(&mut self, game: &Game, position: Position, value: Option<Value>) -> Why {
            reason(game, position, value)
        }
    }

    #[rstest]
    fn a_retry_on_a_large_board_gives_the_loser_another_go_before_the_open_four(
        #[values(person("Red"), Player::Computer(Level::Hard))] x: Player,
    ) {
        let rules = Rules::new(Size::new(9, 9).unwrap());
        let o = person("Blue");
        let mut contest = Match::new(rules, PerMark { x, o });
        // e5 a1 f5 a9 d5 i1 g5 c5 h5
        play(contest.game_mut(), &[41, 1, 42, 73, 40, 9, 43, 39, 44]);
        let mut session = Session::from_match(contest);
        let mut search = Search::default();
        let mut analyst = NearTheEnd(TimedAnalyst::thinking(&mut search, &coach().thinking));
        let mut events = Vec::new();

        session
            .handle_intent(Asker::Screen, Intent::Retry, &mut NoStore, &mut events)
            .unwrap();
        let work = session.poll_work().unwrap();
        let blamed = ReviewGame(work.contest.game()).losing_move(&mut analyst);
        let found = Found::LosingMove(blamed.unwrap().as_losing_move());
        session
            .handle_found(&work, found, &mut NoStore, &mut events)
            .unwrap();

        let game = session.contest().game();
        assert_eq!(game.moves().len(), 5);
        assert_eq!(game.to_move(), Some(Mark::O));
    }

    #[test]
    fn no_move_is_blamed_for_a_game_that_was_lost_from_the_start() {
        assert_eq!(coach().review(&unfair_game_after(&[6, 1, 7, 5, 8])), None);
    }
}

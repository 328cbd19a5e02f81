//! The computer in its seat.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{MoveChooser, Thinking};
use crate::boundaries::{Chance, Found, InputSource, Question, Request, Work};
use crate::entities::Player;

/// A move that comes sooner than this is hard for a person to follow.
pub const PAUSE: Duration = Duration::from_millis(200);

/// An input source that works out its own moves. It has no answer to any other question.
///
/// It plays at the level of the [`Player::Computer`] that is to move, and lets `chance` pick among equal moves.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::adapters::computer::{Computer, Thinking};
/// use tictactoe::adapters::{random::Dice, scripted::Recorder};
/// use tictactoe::entities::{Level, Match, PerMark, Player, Rules, Status};
/// use tictactoe::interactors::PlayGame;
/// let hard = Player::Computer(Level::Hard);
/// let mut contest = Match::new(Rules::default(), PerMark { x: hard.clone(), o: hard });
/// let mut computer = Computer::new(Dice::seeded(1), Thinking::for_at_most(Duration::from_secs(1)));
///
/// PlayGame::new(&mut computer, &mut Recorder::default()).run(&mut contest)?;
/// assert_eq!(contest.game().status(), &Status::Draw);
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
pub struct Computer<C> {
    chooser: MoveChooser,
    chance: C,
    thinking: Thinking,
    least_time: Duration,
}

impl<C: Chance> Computer<C> {
    /// A computer that answers as soon as it has a move.
    pub fn new(chance: C, thinking: Thinking) -> Self {
        Self {
            chooser: MoveChooser::default(),
            chance,
            thinking,
            least_time: Duration::ZERO,
        }
    }

    /// Answers any search that a [`Session`](crate::interactors::Session) hands out: the computer's
    /// move, a hint or a review. It returns when it has finished, so call it on a thread that may wait.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::adapters::computer::{Computer, Thinking};
    /// use tictactoe::adapters::random::Dice;
    /// use tictactoe::boundaries::NoStore;
    /// use tictactoe::entities::{Level, Player, Rules, Status};
    /// use tictactoe::interactors::{Session, StartGame};
    /// let hard = Player::Computer(Level::Hard);
    /// let start = StartGame { rules: Rules::default(), player: hard.clone(), opponent: hard, mark: None };
    /// let mut events = Vec::new();
    /// let mut session = Session::start(start, &mut Dice::seeded(1), &mut NoStore, &mut events)?;
    /// let mut computer = Computer::new(Dice::seeded(2), Thinking::for_at_most(Duration::from_secs(1)));
    ///
    /// while let Some(work) = session.poll_work() {
    ///     let found = computer.search(&work);
    ///     session.handle_found(&work, found, &mut NoStore, &mut events)?;
    /// }
    /// assert_eq!(session.contest().game().status(), &Status::Draw);
    /// # Ok::<(), tictactoe::anyhow::Error>(())
    /// ```
    pub fn search(&mut self, work: &Work) -> Found {
        self.chooser.search(work, &self.thinking, &mut self.chance)
    }

    /// The same computer, slowed down if someone is watching.
    #[doc(hidden)]
    pub fn watched(self, is_watched: bool) -> Self {
        Self {
            least_time: if is_watched { PAUSE } else { Duration::ZERO },
            ..self
        }
    }
}

impl<C: Chance> InputSource for Computer<C> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        let Question::Move {
            player: Player::Computer(level),
            game,
            ..
        } = question
        else {
            return Ok(None);
        };
        let start = Instant::now();
        let position = self
            .chooser
            .choose(*level, game, &self.thinking.budget(), &mut self.chance);
        thread::sleep(self.least_time.saturating_sub(start.elapsed()));
        Ok(position.map(Request::Move))
    }
}

/// Two input sources as one: each question goes to the source for the seat that is asked.
///
/// A bot of your own is an [`InputSource`] that sits down under a name. This one loses to `hard`:
///
/// ```
/// use std::time::Duration;
/// use tictactoe::anyhow::Result;
/// use tictactoe::adapters::computer::{Computer, Seats, Thinking};
/// use tictactoe::adapters::{random::Dice, scripted::Recorder};
/// use tictactoe::boundaries::{InputSource, Question, Request};
/// use tictactoe::entities::{Level, Mark, Match, Name, PerMark, Player, Rules};
/// use tictactoe::interactors::PlayGame;
/// struct FirstFreeCell;
///
/// impl InputSource for FirstFreeCell {
///     fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
///         let Question::Move { game, .. } = question else { return Ok(None) };
///         Ok(game.board().free_positions().next().map(Request::Move))
///     }
/// }
///
/// let computer = Computer::new(Dice::seeded(1), Thinking::for_at_most(Duration::from_secs(1)));
/// let mut seats = Seats { people: FirstFreeCell, computer };
/// let players = PerMark { x: Player::Bot(Name::new("Bot")?), o: Player::Computer(Level::Hard) };
/// let mut contest = Match::new(Rules::default(), players);
///
/// PlayGame::new(&mut seats, &mut Recorder::default()).run(&mut contest)?;
/// assert_eq!(contest.game().status().winner(), Some(Mark::O));
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
#[derive(Debug)]
pub struct Seats<P, C> {
    /// Answers for every person, and for every [`Player::Bot`].
    pub people: P,
    /// Answers for every computer player.
    pub computer: C,
}

impl<P: InputSource, C: InputSource> InputSource for Seats<P, C> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        if let Question::Move { player, .. } = question
            && let Player::Computer(_) = player
        {
            self.computer.answer(question)
        } else {
            self.people.answer(question)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::{MockChance, answering};
    use crate::entities::examples::{cell, game_after, person};
    use crate::entities::{Level, Mark, Name};

    fn to_move(player: Player) -> Question {
        Question::Move {
            player,
            mark: Mark::O,
            game: game_after(&[1]),
        }
    }

    #[test]
    fn the_computer_answers_at_the_level_of_the_player_to_move() {
        let mut chance = MockChance::new();
        chance.expect_pick().return_const(0_usize);
        let mut computer = Computer::new(chance, Thinking::for_at_most(Duration::MAX));
        let mut reply = |level| computer.answer(&to_move(Player::Computer(level))).unwrap();
        assert_eq!(reply(Level::Medium), Some(Request::Move(cell(9))));
        assert_eq!(reply(Level::Hard), Some(Request::Move(cell(5))));
    }

    #[test]
    fn a_bot_is_not_sent_to_the_computer() {
        let mut seats = Seats {
            people: answering([Request::Move(cell(5))]),
            computer: answering([]),
        };
        let bot = Player::Bot(Name::new("Ada").unwrap());

        let answer = seats.answer(&to_move(bot)).unwrap();

        assert_eq!(answer, Some(Request::Move(cell(5))));
    }

    #[test]
    fn each_question_goes_to_the_seat_that_it_is_for() {
        let people = answering([Request::Help, Request::Again]);
        let mut seats = Seats {
            people,
            computer: answering([Request::Move(cell(5))]),
        };
        let mut ask = |question| seats.answer(&question).unwrap().unwrap();
        assert_eq!(ask(to_move(person("Blue"))), Request::Help);
        assert_eq!(
            ask(to_move(Player::Computer(Level::Easy))),
            Request::Move(cell(5))
        );
        assert_eq!(ask(Question::Again), Request::Again);
    }
}

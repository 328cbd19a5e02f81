use anyhow::Result;

use super::{StartGame, TakeTurn};
use crate::boundaries::{Chance, Event, InputSource, Presenter, Question, Request};
use crate::entities::{Game, Mark, Refusal};

/// Plays one whole game: asks who plays, and then asks for moves until it is over.
pub struct PlayGame<'a> {
    pub input: &'a mut dyn InputSource,
    pub presenter: &'a mut dyn Presenter,
    pub chance: &'a mut dyn Chance,
}

impl PlayGame<'_> {
    /// Returns when the game or the input has ended. This fails only if a boundary does.
    pub fn run(&mut self) -> Result<()> {
        let Some(start) = self.ask_who_plays()? else {
            return self.presenter.present(Event::Abandoned);
        };
        let mut game = start.run(self.chance);
        while let Some(mark) = game.to_move() {
            match self.ask_for_a_move(&game, mark)? {
                Some(Request::Move(position)) => {
                    TakeTurn { mark, position }.run(&mut game, self.presenter)?;
                }
                Some(Request::Invalid(refusal)) => self.reject(refusal)?,
                Some(Request::Player(_) | Request::First(_)) => self.reject(Refusal::Unreadable)?,
                None => return self.presenter.present(Event::Abandoned),
            }
        }
        Ok(())
    }

    /// Returns `None` if a question goes unanswered.
    fn ask_who_plays(&mut self) -> Result<Option<StartGame>> {
        if let Some(Request::Player(x)) = self.ask(Question::Player(Mark::X))?
            && let Some(Request::Player(o)) = self.ask(Question::Player(Mark::O))?
            && let Some(Request::First(first)) = self.ask(Question::First)?
        {
            return Ok(Some(StartGame { x, o, first }));
        }
        Ok(None)
    }

    fn ask_for_a_move(&mut self, game: &Game, mark: Mark) -> Result<Option<Request>> {
        self.ask(Question::Move {
            player: game.player(mark).clone(),
            mark,
            board: game.board().clone(),
        })
    }

    fn ask(&mut self, question: Question) -> Result<Option<Request>> {
        self.presenter.present(Event::Asked(question.clone()))?;
        self.input.answer(&question)
    }

    fn reject(&mut self, refusal: Refusal) -> Result<()> {
        self.presenter.present(Event::Rejected(refusal))
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::VecDeque;

    use anyhow::anyhow;
    use mockall::Sequence;
    use mockall::predicate::eq;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::{MockChance, MockInputSource, MockPresenter};
    use crate::entities::Player;
    use crate::entities::examples::{X_WINS, blue, cell, game_after, red};

    /// Plays with a coin that no test here may toss.
    fn play(input: &mut dyn InputSource, presenter: &mut dyn Presenter) -> Result<()> {
        let mut play_game = PlayGame {
            input,
            presenter,
            chance: &mut MockChance::new(),
        };
        play_game.run()
    }

    /// A script in which Red is X and starts, and the players then choose these cells.
    fn script(numbers: &[usize]) -> VecDeque<Request> {
        let mut script = VecDeque::from([
            Request::Player(red()),
            Request::Player(blue()),
            Request::First(Some(Mark::X)),
        ]);
        for &number in numbers {
            script.push_back(Request::Move(cell(number)));
        }
        script
    }

    fn events_of(mut script: VecDeque<Request>) -> Vec<Event> {
        let mut events = Vec::new();
        play(&mut script, &mut events).unwrap();
        events
    }

    fn asked_to_move(player: Player, mark: Mark, moves_so_far: &[usize]) -> Event {
        let board = game_after(moves_so_far).board().clone();
        Event::Asked(Question::Move {
            player,
            mark,
            board,
        })
    }

    #[test]
    fn a_question_is_shown_before_its_answer_is_awaited() {
        let question = Question::Player(Mark::X);
        let mut presenter = MockPresenter::new();
        let mut input = MockInputSource::new();
        let mut order = Sequence::new();
        presenter
            .expect_present()
            .with(eq(Event::Asked(question.clone())))
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
        input
            .expect_answer()
            .with(eq(question))
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(None));
        presenter
            .expect_present()
            .with(eq(Event::Abandoned))
            .returning(|_| Ok(()));

        play(&mut input, &mut presenter).unwrap();
    }

    #[test]
    fn the_players_are_asked_who_they_are_and_who_starts() {
        let questions = [
            Event::Asked(Question::Player(Mark::X)),
            Event::Asked(Question::Player(Mark::O)),
            Event::Asked(Question::First),
        ];
        assert_eq!(events_of(script(&[]))[..3], questions);
    }

    #[test]
    fn the_players_move_in_turn_until_the_game_is_over() {
        let events = events_of(script(X_WINS));

        assert!(events.contains(&asked_to_move(red(), Mark::X, &[])));
        assert!(events.contains(&asked_to_move(blue(), Mark::O, &[1])));
        let winner = Some(red());
        assert_eq!(events.last(), Some(&Event::Ended { winner }));
    }

    #[rstest]
    #[case::a_taken_cell(Request::Move(cell(5)), Refusal::Taken)]
    #[case::no_such_cell(Request::Invalid(Refusal::OffBoard), Refusal::OffBoard)]
    #[case::no_move_at_all(Request::First(None), Refusal::Unreadable)]
    fn a_mistake_costs_no_turn(#[case] mistake: Request, #[case] refusal: Refusal) {
        let mut script = script(&[5]);
        script.push_back(mistake);

        let events = events_of(script);

        let last_three = [
            Event::Rejected(refusal),
            asked_to_move(blue(), Mark::O, &[5]),
            Event::Abandoned,
        ];
        assert_eq!(events[events.len() - 3..], last_three);
    }

    #[rstest]
    fn input_may_end_at_any_question(#[values(0, 1, 2, 3, 4)] answers: usize) {
        let mut script = script(X_WINS);
        script.truncate(answers);
        assert_eq!(events_of(script).last(), Some(&Event::Abandoned));
    }

    #[test]
    fn input_that_fails_is_an_error() {
        let mut input = MockInputSource::new();
        input
            .expect_answer()
            .once()
            .returning(|_| Err(anyhow!("the keyboard is gone")));

        assert!(play(&mut input, &mut Vec::new()).is_err());
    }
}

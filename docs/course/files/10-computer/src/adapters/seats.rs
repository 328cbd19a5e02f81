use anyhow::Result;
use tictactoe::boundaries::{InputSource, Question, Request};
use tictactoe::entities::Mark;

/// One input source made of two: each mark's questions go to its own.
pub struct Seats<X, O> {
    pub x: X,
    pub o: O,
}

impl<X: InputSource, O: InputSource> InputSource for Seats<X, O> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        let seat = match question {
            Question::Player(mark) => *mark,
            Question::First => Mark::X,
            Question::Move { mark, .. } => *mark,
        };
        match seat {
            Mark::X => self.x.answer(question),
            Mark::O => self.o.answer(question),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use rstest::rstest;
    use tictactoe::entities::{Board, Player};

    use super::*;

    /// Puts a question to two scripts, and says which of them has answered.
    fn seat_that_answers(question: Question) -> Mark {
        let script = |mark| VecDeque::from([Request::First(Some(mark))]);
        let mut seats = Seats {
            x: script(Mark::X),
            o: script(Mark::O),
        };
        match seats.answer(&question).unwrap() {
            Some(Request::First(Some(mark))) => mark,
            other => panic!("neither seat gave this answer: {other:?}"),
        }
    }

    fn move_of(mark: Mark) -> Question {
        Question::Move {
            player: Player::named("Red"),
            mark,
            board: Board::default(),
        }
    }

    #[rstest]
    fn a_question_about_a_mark_goes_to_its_seat(#[values(Mark::X, Mark::O)] mark: Mark) {
        assert_eq!(seat_that_answers(Question::Player(mark)), mark);
        assert_eq!(seat_that_answers(move_of(mark)), mark);
    }

    #[test]
    fn x_says_who_starts() {
        assert_eq!(seat_that_answers(Question::First), Mark::X);
    }
}

use std::io::BufRead;

use anyhow::Result;
use tictactoe::boundaries::{InputSource, Question, Request};
use tictactoe::entities::{Mark, Player, Position, Refusal};

/// Answers each question with the next line of text.
pub struct ConsoleInput<R>(pub R);

impl<R: BufRead> InputSource for ConsoleInput<R> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        let mut bytes = Vec::new();
        if self.0.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        // Names are printed later, and a control character in one could clear the screen.
        let line = String::from_utf8_lossy(&bytes).replace(char::is_control, " ");
        let line = line.trim();
        Ok(Some(match question {
            Question::Player(_) => Request::Player(Player::named(line)),
            Question::First => Request::First(read_mark(line)),
            Question::Move { .. } => read_move(line),
        }))
    }
}

fn read_mark(line: &str) -> Option<Mark> {
    match line {
        "X" | "x" => Some(Mark::X),
        "O" | "o" => Some(Mark::O),
        _ => None,
    }
}

fn read_move(line: &str) -> Request {
    let Ok(number) = line.parse() else {
        return Request::Invalid(Refusal::Unreadable);
    };
    match Position::numbered(number) {
        Some(position) => Request::Move(position),
        None => Request::Invalid(Refusal::OffBoard),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use tictactoe::entities::Board;

    use super::*;

    fn answer(question: Question, typed: &[u8]) -> Option<Request> {
        ConsoleInput(typed).answer(&question).unwrap()
    }

    #[rstest]
    #[case::plain(b"Red\n", "Red")]
    #[case::from_windows(b" Red \r\n", "Red")]
    #[case::with_an_escape_code(b"Red\x1b[2J\n", "Red [2J")]
    fn a_line_is_a_name(#[case] typed: &[u8], #[case] name: &str) {
        let expected = Request::Player(Player::named(name));
        assert_eq!(answer(Question::Player(Mark::X), typed), Some(expected));
    }

    #[test]
    fn the_end_of_input_is_no_answer() {
        assert_eq!(answer(Question::First, b""), None);
    }

    #[rstest]
    #[case::x(b"X\n", Some(Mark::X))]
    #[case::a_small_o(b"o\n", Some(Mark::O))]
    #[case::nothing(b"\n", None)]
    fn a_mark_says_who_starts(#[case] typed: &[u8], #[case] first: Option<Mark>) {
        assert_eq!(answer(Question::First, typed), Some(Request::First(first)));
    }

    #[rstest]
    #[case::a_cell(b"5\n", Request::Move(Position::numbered(5).unwrap()))]
    #[case::off_the_board(b"10\n", Request::Invalid(Refusal::OffBoard))]
    #[case::a_word(b"five\n", Request::Invalid(Refusal::Unreadable))]
    #[case::not_even_text(b"\xff\n", Request::Invalid(Refusal::Unreadable))]
    fn a_move_is_the_number_of_a_cell(#[case] typed: &[u8], #[case] expected: Request) {
        let question = Question::Move {
            player: Player::named("Red"),
            mark: Mark::X,
            board: Board::default(),
        };
        assert_eq!(answer(question, typed), Some(expected));
    }
}

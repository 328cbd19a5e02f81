use super::intent::{read_command, read_intent};
use super::tidy::{tidy, trim};
use super::{read_level, read_mark, read_name};
use crate::boundaries::{Question, Request};
use crate::entities::Refusal;

/// The most bytes in a line, not counting its ending.
pub const LONGEST_LINE: usize = 4096;

/// What a line of input asks for, as an answer to this question.
pub fn read_request(line: &[u8], question: &Question) -> Request {
    read_text(line)
        .and_then(|text| read_answer(text, question))
        .unwrap_or_else(Request::Invalid)
}

/// The same for a person at a terminal, who does not mean `q` or `easy` as a name. A script may.
#[cfg(any(test, feature = "console"))]
pub fn read_typed_request(line: &[u8], question: &Question) -> Request {
    let word = tidy(read_text(line).unwrap_or_default());
    let level = read_level(
        word.trim_start_matches("computer")
            .trim_start_matches([':', ' ']),
    );
    match (word.as_str(), question, level) {
        ("q" | "exit", ..) => Request::Quit,
        ("?", ..) => Request::Help,
        ("computer", Question::Opponent(_), _) => Request::Blank,
        (_, Question::Opponent(_), Some(level)) => Request::Level(level),
        _ => read_request(line, question),
    }
}

/// A line's text without the space around it, unless the line is too long or is not UTF-8.
pub fn read_text(line: &[u8]) -> Result<&str, Refusal> {
    if line.len() > LONGEST_LINE {
        return Err(Refusal::TooLong);
    }
    match str::from_utf8(line) {
        // A decoder leaves this character in place of bytes that were not text.
        Ok(text) if !text.contains(char::REPLACEMENT_CHARACTER) => Ok(trim(text)),
        _ => Err(Refusal::Unreadable),
    }
}

fn read_answer(text: &str, question: &Question) -> Result<Request, Refusal> {
    match (tidy(text).as_str(), question) {
        ("", _) => Ok(Request::Blank),
        ("help", _) => Ok(Request::Help),
        ("quit", _) => Ok(Request::Quit),
        (_, Question::Name | Question::Opponent(_)) => read_name(text).map(Request::Name),
        ("?" | "h", _) => Ok(Request::Help),
        ("q" | "exit", _) => Ok(Request::Quit),
        (_, Question::Level) => read_level(text)
            .map(Request::Level)
            .ok_or(Refusal::Unreadable),
        (_, Question::Mark(_)) => read_mark(text)
            .map(Request::Mark)
            .ok_or(Refusal::Unreadable),
        (_, Question::Move { game, .. }) => {
            read_intent(text, game.board().size()).map(Request::from)
        }
        ("y" | "yes", Question::Again) => Ok(Request::Again),
        ("n" | "no", Question::Again) => Ok(Request::Enough),
        (_, Question::Again) => read_command(text)
            .map(Request::from)
            .ok_or(Refusal::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::Mark;
    use crate::entities::Name;
    use crate::entities::examples::{cell, game_after, person};

    fn a_move() -> Question {
        Question::Move {
            player: person("Red"),
            mark: Mark::X,
            game: game_after(&[]),
        }
    }

    fn a_mark() -> Question {
        Question::Mark(person("Red"))
    }

    #[rstest]
    #[case(Question::Name, "\u{feff} McRed\r", Request::Name(Name::new("McRed").unwrap()))]
    #[case(Question::Name, "hint", Request::Name(Name::new("hint").unwrap()))]
    #[case(Question::Name, "\u{1b}[2J", Request::Invalid(Refusal::BadName))]
    #[case(a_mark(), "o", Request::Mark(Mark::O))]
    #[case(a_mark(), "z", Request::Invalid(Refusal::Unreadable))]
    #[case(a_move(), "Undo", Request::Undo)]
    #[case(a_move(), "HINT", Request::Hint)]
    #[case(a_move(), "resign", Request::Resign)]
    #[case(a_move(), "restart", Request::Restart)]
    #[case(Question::Again, "undo", Request::Undo)]
    #[case(a_move(), "b2", Request::Move(cell(5)))]
    #[case(a_move(), "10", Request::Invalid(Refusal::OffBoard))]
    #[case(Question::Again, "Y", Request::Again)]
    #[case(Question::Again, "yes", Request::Again)]
    #[case(Question::Again, "n", Request::Enough)]
    #[case(Question::Again, "NO", Request::Enough)]
    #[case(Question::Again, "5", Request::Invalid(Refusal::Unreadable))]
    fn a_line_is_read_as_an_answer_to_its_question(
        #[case] question: Question,
        #[case] line: &str,
        #[case] request: Request,
    ) {
        assert_eq!(read_request(line.as_bytes(), &question), request);
    }

    #[rstest]
    #[case(b" \r", Request::Blank)]
    #[case(b"Help", Request::Help)]
    #[case(b"QUIT ", Request::Quit)]
    #[case(b"R\xe9d", Request::Invalid(Refusal::Unreadable))]
    #[case("R\u{fffd}d".as_bytes(), Request::Invalid(Refusal::Unreadable))]
    #[case(&[b' '; LONGEST_LINE], Request::Blank)]
    #[case(&[b' '; LONGEST_LINE + 1], Request::Invalid(Refusal::TooLong))]
    fn some_lines_mean_the_same_at_every_prompt(#[case] line: &[u8], #[case] request: Request) {
        for question in [Question::Name, a_mark(), a_move(), Question::Again] {
            assert_eq!(read_request(line, &question), request);
        }
    }

    #[rstest]
    #[case("q", Request::Quit)]
    #[case("EXIT", Request::Quit)]
    #[case("?", Request::Help)]
    #[case("h", Request::Help)]
    #[case("u", Request::Undo)]
    #[case("save", Request::Save(String::new()))]
    #[case("Save \"My Game.sgf\"", Request::Save("My Game.sgf".into()))]
    fn everyday_words_work_at_a_move_and_between_games(
        #[case] line: &str,
        #[case] request: Request,
    ) {
        use crate::entities::{Mark, examples::*};
        let at_a_move = Question::Move {
            player: person("Red"),
            mark: Mark::X,
            game: game_after(&[]),
        };
        for question in [at_a_move, Question::Again] {
            assert_eq!(read_request(line.as_bytes(), &question), request);
        }
    }

    #[rstest]
    #[case("q", Request::Quit)]
    #[case("?", Request::Help)]
    #[case("Computer", Request::Blank)]
    #[case("hard", Request::Level(crate::entities::Level::Hard))]
    fn some_words_are_names_only_in_a_script(#[case] line: &str, #[case] typed: Request) {
        let question = Question::Opponent(crate::entities::examples::person("Red"));
        assert_eq!(read_typed_request(line.as_bytes(), &question), typed);
        assert_eq!(
            read_request(line.as_bytes(), &question),
            Request::Name(Name::new(line).unwrap())
        );
    }
}

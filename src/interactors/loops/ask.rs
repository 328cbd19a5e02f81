use crate::boundaries::{Event, InputSource, Presenter, Question, Request};
use crate::entities::Refusal;

/// Why play stopped before its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// A player quit.
    #[error("{:?}", self)]
    Quit,
    /// There was no more input.
    #[error("{:?}", self)]
    InputEnded,
    /// Reading or presenting failed.
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}

/// Asks until there is an answer. What every prompt has in common is here.
///
/// `accept` picks out what the caller wants from a request, or gives `None` if it is no answer.
pub(super) fn ask<T>(
    question: &Question,
    input: &mut dyn InputSource,
    presenter: &mut dyn Presenter,
    accept: fn(&Request) -> Option<T>,
) -> Result<T, Stop> {
    loop {
        if question.is_for_a_person() {
            presenter.present(Event::Asked(question.clone()))?;
        }
        let request = input.answer(question)?.ok_or(Stop::InputEnded)?;
        if let Some(answer) = accept(&request) {
            return Ok(answer);
        }
        if request == Request::Quit {
            return Err(Stop::Quit);
        } else if request == Request::Help {
            presenter.present(Event::Helped(question.clone()))?;
        } else if let Request::Invalid(refusal) = request {
            presenter.present(Event::Rejected(refusal))?;
        } else if request != Request::Blank {
            presenter.present(Event::Rejected(Refusal::Unreadable))?;
        }
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::{MockInputSource, answering, expecting};
    use crate::entities::Mark;

    const ASKED: Event = Event::Asked(Question::Again);

    fn ask_again(input: &mut dyn InputSource, presenter: &mut dyn Presenter) -> Result<(), Stop> {
        ask(&Question::Again, input, presenter, |request| {
            (request == &Request::Again).then_some(())
        })
    }

    #[test]
    fn the_question_is_presented_and_the_answer_returned() {
        ask_again(&mut answering([Request::Again]), &mut expecting([ASKED])).unwrap();
    }

    #[rstest]
    #[case::blank(Request::Blank, None)]
    #[case::help(Request::Help, Some(Event::Helped(Question::Again)))]
    #[case::invalid(
        Request::Invalid(Refusal::TooLong),
        Some(Event::Rejected(Refusal::TooLong))
    )]
    #[case::out_of_place(Request::Mark(Mark::X), Some(Event::Rejected(Refusal::Unreadable)))]
    fn what_is_no_answer_brings_the_question_again(
        #[case] first: Request,
        #[case] reply: Option<Event>,
    ) {
        let mut presenter = expecting([Some(ASKED), reply, Some(ASKED)].into_iter().flatten());
        ask_again(&mut answering([first, Request::Again]), &mut presenter).unwrap();
    }

    #[test]
    fn quitting_stops() {
        let result = ask_again(&mut answering([Request::Quit]), &mut expecting([ASKED]));
        assert!(matches!(result, Err(Stop::Quit)));
    }

    #[test]
    fn input_that_has_ended_is_not_asked_twice() {
        let mut input = MockInputSource::new();
        input.expect_answer().once().returning(|_| Ok(None));
        let result = ask_again(&mut input, &mut expecting([ASKED]));
        assert!(matches!(result, Err(Stop::InputEnded)));
    }

    #[test]
    fn input_that_fails_stops_with_its_error() {
        let mut input = MockInputSource::new();
        input
            .expect_answer()
            .once()
            .returning(|_| Err(anyhow!("unplugged")));
        let result = ask_again(&mut input, &mut expecting([ASKED]));
        assert_eq!(result.unwrap_err().to_string(), "unplugged");
    }
}

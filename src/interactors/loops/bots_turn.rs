use crate::boundaries::{Event, Intent, Presenter, RecordStore, Request};
use crate::entities::{Concession, Mark, Refusal};
use crate::interactors::{Asker, Session, Situation, Stop};

/// Plays a bot's answer. A bot gets one try, and loses the game if that is illegal or late: asked
/// again, it would most likely give the same answer for ever.
pub(super) struct BotsTurn {
    pub mark: Mark,
    pub answer: Request,
}

impl BotsTurn {
    /// Presents the move, or the forfeit and the result.
    pub fn run(
        self,
        session: &mut Session,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<(), Stop> {
        let Self { mark, answer } = self;
        if answer == Request::Quit {
            return Err(Stop::Quit);
        }
        let seat = Asker::Seat(mark);
        match allowed_intent(answer, session.situation(seat)) {
            Ok(intent) => session.handle_intent(seat, intent, store, presenter)?,
            Err(refusal) => {
                presenter.present(Event::Forfeited { mark, refusal })?;
                session.concede(mark, concession_for(refusal), store, presenter)?;
            }
        }
        Ok(())
    }
}

fn concession_for(refusal: Refusal) -> Concession {
    if refusal == Refusal::TooLate {
        Concession::Time
    } else {
        Concession::Forfeit
    }
}

fn allowed_intent(answer: Request, situation: Situation) -> Result<Intent, Refusal> {
    if let Request::Invalid(refusal) = answer {
        return Err(refusal);
    }
    let intent = answer.intent().ok_or(Refusal::Unreadable)?;
    situation.check(&intent)?;
    Ok(intent)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::NoStore;
    use crate::entities::Status;
    use crate::entities::examples::*;

    /// O's answer after X has taken the centre.
    fn answer_with(answer: Request) -> (Session, Vec<Event>) {
        let mut session = Session::from_match(match_after(&[5]));
        let mut events = Vec::new();
        let mark = Mark::O;
        BotsTurn { mark, answer }
            .run(&mut session, &mut NoStore, &mut events)
            .unwrap();
        (session, events)
    }

    #[test]
    fn a_legal_move_is_played() {
        let (session, _) = answer_with(Request::Move(cell(1)));
        assert_eq!(session.contest(), &match_after(&[5, 1]));
    }

    #[rstest]
    #[case::a_taken_cell(Request::Move(cell(5)), Refusal::Taken)]
    #[case::no_cell(Request::Invalid(Refusal::OffBoard), Refusal::OffBoard)]
    #[case::an_empty_line(Request::Blank, Refusal::Unreadable)]
    fn a_refused_answer_loses_the_game(#[case] answer: Request, #[case] refusal: Refusal) {
        let (session, events) = answer_with(answer);
        let mark = Mark::O;
        assert_eq!(events[0], Event::Forfeited { mark, refusal });
        assert_eq!(
            session.contest().game().status(),
            &lost_by(Concession::Forfeit)
        );
    }

    #[test]
    fn a_late_answer_loses_on_time() {
        let (session, _) = answer_with(Request::Invalid(Refusal::TooLate));
        assert_eq!(
            session.contest().game().status(),
            &lost_by(Concession::Time)
        );
    }

    fn lost_by(by: Concession) -> Status {
        let winner = Mark::X;
        Status::Conceded { winner, by }
    }
}

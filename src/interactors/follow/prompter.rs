use anyhow::Result;

use super::follow_match::FollowMatch;
use super::messages::Outgoing;
use crate::boundaries::{Event, Intent, Presenter, Question, RecordStore, Request};
use crate::entities::Refusal;
use crate::interactors::Next;

/// Puts questions to a player whose match is elsewhere. It cannot wait for an answer, as
/// `PlayMatch` does, because the opponent can act at any time.
///
/// Call [`Self::ask`] after anything has happened, and [`Self::answer`] when the player has spoken.
#[derive(Clone, Debug, Default)]
pub struct Prompter {
    open: Option<Question>,
    /// The game ended while this question was open, so its answer may still come.
    overtaken: Option<Question>,
}

/// Whether there is more to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    /// There is.
    GoOn,
    /// The last game has been played, or the player has had enough.
    Stop,
}

impl Prompter {
    /// Presents the question that is due, once. With a set number of games, offers the next unasked.
    pub fn ask(&mut self, follow: &mut FollowMatch, presenter: &mut dyn Presenter) -> Result<Flow> {
        let Some(situation) = follow.situation() else {
            return Ok(Flow::GoOn);
        };
        let due = situation.question();
        if self.open.is_some() && self.open != due {
            self.overtaken = self.open.take();
        }
        // The last game is over, whatever else the server may have to say.
        if situation.next() == Next::Nothing {
            return Ok(Flow::Stop);
        }
        if self.open.is_none() && follow.is_up_to_date() {
            if situation.next() == Next::GameDue {
                follow.request(Outgoing::Intent(Intent::NextGame));
            } else if let Some(question) = due {
                self.open = Some(question.clone());
                presenter.present(Event::Asked(question))?;
            }
        }
        follow.present_held_offer(presenter)?;
        Ok(Flow::GoOn)
    }

    /// Acts on what the player has said, whether or not a question was open.
    pub fn answer(
        &mut self,
        request: Request,
        follow: &mut FollowMatch,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<Flow> {
        let was_asked = self.open.take().is_some();
        if let Some(intent) = request.intent() {
            follow.handle_intent(intent, store, presenter)?;
            return Ok(Flow::GoOn);
        }
        if request == Request::Quit || (request == Request::Enough && was_asked) {
            return Ok(Flow::Stop);
        }
        if request == Request::Blank {
            return Ok(Flow::GoOn);
        }
        let refusal = if !was_asked {
            Refusal::NotYourTurn
        } else if let Request::Invalid(refusal) = request {
            refusal
        } else {
            Refusal::Unreadable
        };
        presenter.present(Event::Rejected(refusal))?;
        Ok(Flow::GoOn)
    }

    /// Claims the game on time, in place of an answer.
    pub fn claim(&mut self, follow: &mut FollowMatch, presenter: &mut dyn Presenter) -> Result<()> {
        self.open = None;
        follow.handle_claim(presenter)
    }

    /// The question that waits for an answer.
    pub fn open_question(&self) -> Option<&Question> {
        self.open.as_ref()
    }

    /// The question, if any, that the end of a game has overtaken since this was last called.
    pub fn take_overtaken(&mut self) -> Option<Question> {
        self.overtaken.take()
    }
}

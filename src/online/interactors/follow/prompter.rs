use core::mem;

use anyhow::Result;

use super::follow_match::FollowMatch;
use crate::boundaries::{Event, Question, RecordStore, Request};
use crate::entities::Refusal;
use crate::interactors::Next;
use crate::online::boundaries::{OnlineEvent, OnlinePresenter};

/// Puts questions to a player whose match is elsewhere. It cannot wait for an answer, as
/// `PlayMatch` does, because the opponent can act at any time.
///
/// Call [`Self::ask`] after anything has happened, and [`Self::answer`] when the player has spoken.
#[derive(Clone, Debug, Default)]
pub struct Prompter {
    open: Option<Question>,
    /// A question that was still open when the game ended. A script may yet send its answer.
    overtaken: Option<Question>,
    /// A person is asked before quitting loses them a game. A script is taken at its word.
    asks_before_quitting: bool,
    is_confirming: bool,
}

/// Whether there is more to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    /// There is.
    GoOn,
    /// The last game has been played, or the player has had enough.
    Stop,
    /// Quitting would resign the game. Ask whether that is meant, and pass on the answer.
    Confirm,
    /// The player leaves without giving up the game, and may come back to it.
    StepAway,
}

impl Prompter {
    /// A prompter that has a `quit` confirmed if it would resign a game.
    pub fn for_a_person() -> Self {
        Self {
            asks_before_quitting: true,
            ..Self::default()
        }
    }

    /// Presents the question that is due, unless it is open already. In a match with a set number of
    /// games, it offers the next game without asking the player.
    pub fn ask(
        &mut self,
        follow: &mut FollowMatch,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<Flow> {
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
        // The game may have ended while the player was making up their mind.
        if !follow.quitting_resigns() {
            self.is_confirming = false;
        }
        if self.open.is_none() && !self.is_confirming && follow.is_up_to_date() {
            if situation.next() == Next::GameDue {
                follow.offer_next_game();
            } else if let Some(question) = due {
                self.open = Some(question.clone());
                presenter.present(OnlineEvent::Match(Event::Asked(question)))?;
            }
        }
        follow.present_delayed_offer(presenter)?;
        Ok(Flow::GoOn)
    }

    /// Acts on what the player has said, whether or not a question was open.
    pub fn answer(
        &mut self,
        request: Request,
        follow: &mut FollowMatch,
        store: &mut dyn RecordStore,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<Flow> {
        let was_asked = self.open.take().is_some();
        if mem::take(&mut self.is_confirming) {
            return Ok(after_confirming(&request));
        }
        if request == Request::Quit && self.asks_before_quitting && follow.quitting_resigns() {
            self.is_confirming = true;
            return Ok(Flow::Confirm);
        }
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
        presenter.present(OnlineEvent::rejected(refusal))?;
        Ok(Flow::GoOn)
    }

    /// Claims the game on time, in place of an answer.
    pub fn claim(
        &mut self,
        follow: &mut FollowMatch,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<()> {
        self.open = None;
        self.is_confirming = false;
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

/// Only a yes resigns. It is [`Request::Again`], as at any other question of yes or no.
fn after_confirming(answer: &Request) -> Flow {
    if *answer == Request::Again {
        Flow::Stop
    } else if *answer == Request::Quit {
        Flow::StepAway
    } else {
        Flow::GoOn
    }
}

//! Runs the use cases on a thread of their own, behind boundaries that are the ends of channels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result, ensure};

use super::message::Message;
use crate::adapters::computer::{Coach, Computer, Seats, Thinking};
use crate::adapters::random::Dice;
use crate::boundaries::{Event, InputSource, Presenter, Question, Request};
use crate::interactors::{PlayMatch, Setup, Stop};

/// A match in play on another thread. Dropping this stops it, even in mid-search.
#[derive(Debug)]
pub struct Worker {
    answers: Sender<Request>,
    stop: Arc<AtomicBool>,
}

impl Worker {
    /// Starts a match. Its last message is [`Message::Finished`] or [`Message::Failed`].
    pub fn start(
        setup: Setup,
        thinking: Thinking,
        mut dice: Dice,
        outbox: Sender<Message>,
    ) -> Result<Self> {
        let (answers, inbox) = mpsc::channel();
        let stop = Arc::clone(&thinking.stop);
        stop.store(false, Ordering::Relaxed);
        let work = move || {
            let mut seats = Seats {
                people: Keyboard(&inbox),
                computer: Computer::new(dice.split(), thinking.clone()).watched(true),
            };
            let mut screen = Screen {
                outbox: &outbox,
                keyboard: Keyboard(&inbox),
                stop: &thinking.stop,
                result_is_unseen: false,
            };
            let result = PlayMatch::new(&mut seats, &mut screen, &mut dice)
                .advised_by(&mut Coach::new(thinking.clone()))
                .run(setup);
            let last = match result {
                Err(Stop::Failed(error)) if !screen.is_closed() => Message::Failed(error),
                _ => Message::Finished,
            };
            // If the screen has gone, nobody is left to tell.
            outbox.send(last).ok();
        };
        thread::Builder::new()
            .spawn(work)
            .context("cannot start the match")?;
        Ok(Self { answers, stop })
    }

    /// Answers the question that was last asked.
    pub fn answer(&self, request: Request) {
        // A worker that has ended says so itself, in its last message.
        self.answers.send(request).ok();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// The people's input source.
struct Keyboard<'a>(&'a Receiver<Request>);

impl InputSource for Keyboard<'_> {
    fn answer(&mut self, _: &Question) -> Result<Option<Request>> {
        Ok(self.0.recv().ok())
    }
}

/// The presenter.
struct Screen<'a> {
    outbox: &'a Sender<Message>,
    keyboard: Keyboard<'a>,
    stop: &'a AtomicBool,
    /// A game has ended, and no question has given the players time to look at it.
    result_is_unseen: bool,
}

impl Screen<'_> {
    fn is_closed(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

impl Presenter for Screen<'_> {
    fn present(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Ended { .. } => self.result_is_unseen = true,
            Event::Asked(_) => self.result_is_unseen = false,
            // With a set number of games nobody is asked, and the new board would wipe the result.
            Event::Started { .. } if self.result_is_unseen => {
                self.present(Event::Asked(Question::Again))?;
                self.keyboard.answer(&Question::Again)?;
            }
            _ => {}
        }
        // Two computers never read the keyboard, so only this can end their match early.
        ensure!(!self.is_closed(), "the match was stopped");
        let sent = self.outbox.send(Message::Presented(event));
        sent.ok().context("the screen has closed")
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::entities::{Level, Mark, Player, Rules, Size};

    #[test]
    fn dropping_the_worker_ends_a_search_that_has_no_end_of_its_own() {
        let setup = Setup {
            rules: Rules::new(Size::new(9, 9).unwrap()),
            player: Some(Player::Computer(Level::Hard)),
            opponent: Some(Player::Computer(Level::Hard)),
            mark: Some(Mark::X),
            games: None,
        };
        let (outbox, inbox) = mpsc::channel();
        let forever = Thinking::for_at_most(Duration::MAX);
        let worker = Worker::start(setup, forever, Dice::seeded(0), outbox).unwrap();
        inbox.recv().unwrap();
        drop(worker);
        assert!(matches!(inbox.iter().last(), Some(Message::Finished)));
    }
}

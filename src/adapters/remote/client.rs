//! Joins the line to the core's `FollowMatch`, on the front end's own thread.

use std::num::NonZeroU32;
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::Visit;
use super::line::{Line, Signal};
use super::read::{NONSENSE, Reader};
use super::write::write;
use crate::adapters::wording;
use crate::boundaries::{Event, OnlineEvent};
use crate::entities::online::Moment;
use crate::interactors::follow::{Failure, FollowMatch};

/// A front end's seat at a server. Dropping it resigns a game in play, or withdraws an invitation.
#[derive(Debug)]
pub struct Client {
    follow: FollowMatch,
    visit: Visit,
    line: Line,
    reader: Reader,
    opened: Instant,
}

/// Something for a front end to show.
#[derive(Debug)]
pub enum News {
    /// What has happened in the match.
    Event(Event),
    /// What has happened round it.
    Notice(Notice),
}

/// News of the wait or of the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// There is no opponent yet. An invitation has a link to pass on.
    Waiting(Option<String>),
    /// The line has dropped.
    Disconnected,
    /// It is up again.
    Reconnected,
    /// There will be no more games, as the opponent has gone for good.
    Deserted,
}

impl Client {
    /// Connects, or says why it cannot. `tell` is called on another thread with each signal, which
    /// it must bring to [`Self::hear`].
    pub fn open(
        visit: Visit,
        games: Option<NonZeroU32>,
        tell: impl Fn(Signal) + Send + 'static,
    ) -> Result<Self> {
        let mut client = Self {
            follow: FollowMatch::new(games),
            line: Line::open(visit.address.clone(), tell)?,
            visit,
            reader: Reader::default(),
            opened: Instant::now(),
        };
        client.send_what_is_due();
        Ok(client)
    }

    /// The use case, to ask it.
    pub fn follow(&self) -> &FollowMatch {
        &self.follow
    }

    /// Feeds the use case, and then sends whatever that has made due.
    pub fn feed<T>(&mut self, call: impl FnOnce(&mut FollowMatch) -> T) -> T {
        let result = call(&mut self.follow);
        self.send_what_is_due();
        result
    }

    /// Takes in a signal from the line. After an error there will be no more games.
    pub fn hear(&mut self, signal: Signal) -> Result<Vec<News>> {
        let notice = match signal {
            Signal::Message(text) => return self.read(&text),
            Signal::Dropped => {
                self.follow.handle_disconnection();
                Notice::Disconnected
            }
            Signal::Redialled(connection) => {
                self.line.switch_to(connection);
                self.feed(FollowMatch::handle_reconnection);
                Notice::Reconnected
            }
            Signal::Tick => {
                if !self.follow.end_if_deserted(self.now()) {
                    return Ok(Vec::new());
                }
                self.leave();
                Notice::Deserted
            }
            Signal::Failed(error) => return Err(error),
        };
        Ok(vec![News::Notice(notice)])
    }

    /// Says goodbye and hangs up. Nothing is sent after this.
    fn leave(&self) {
        self.line
            .hang_up(write(&self.follow.farewell(), &self.visit));
    }

    fn read(&mut self, text: &str) -> Result<Vec<News>> {
        let mut events = Vec::new();
        if let Some(report) = self.reader.read(text)? {
            let now = self.now();
            self.feed(|follow| follow.handle_report(report, now, &mut events))
                .map_err(in_words)?;
        }
        Ok(events.into_iter().map(|event| self.news(event)).collect())
    }

    /// Only this side knows the address at which the server is reached, and so the link.
    fn news(&self, event: Event) -> News {
        if let Event::Online(OnlineEvent::Waiting(code)) = event {
            let link = code.map(|code| self.visit.address.link(code));
            return News::Notice(Notice::Waiting(link));
        }
        News::Event(event)
    }

    fn send_what_is_due(&mut self) {
        while let Some(outgoing) = self.follow.poll_outgoing() {
            if let Some(text) = write(&outgoing, &self.visit) {
                self.line.send(text);
            }
        }
    }

    /// The core only compares one moment with another, so any origin will do.
    fn now(&self) -> Moment {
        Moment(self.opened.elapsed())
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
    }
}

fn in_words(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::NoSeat(refusal) => anyhow!(wording::refusal(refusal, None)),
        Failure::Impossible => anyhow!(NONSENSE),
        Failure::Output(error) => error,
    }
}

impl Notice {
    /// What to say of it. An event has its words from a presenter.
    pub fn words(&self) -> String {
        match self {
            Self::Waiting(Some(link)) => {
                format!("Waiting for your friend. Send them this link:\n{link}")
            }
            Self::Waiting(None) => "Waiting for an opponent who wants the same board.".to_owned(),
            Self::Disconnected => "The connection has dropped. Reconnecting…".to_owned(),
            Self::Reconnected => "Connected again.".to_owned(),
            Self::Deserted => "Your opponent has left.".to_owned(),
        }
    }
}

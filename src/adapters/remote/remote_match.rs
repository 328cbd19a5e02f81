//! Joins the line to the core's `FollowMatch`, on the front end's own thread.

use std::time::Instant;

use anyhow::{Result, anyhow};

use super::line::{Goodbye, Line, Signal};
use super::read::{NONSENSE, Reader};
use super::write::write;
use super::{Kept, Notice, Ticket, TicketFile, Visit};
use crate::adapters::random::SystemSecrets;
use crate::adapters::wording;
use crate::boundaries::online::Secrets;
use crate::boundaries::{Event, NoStore, OnlineEvent, RecordStore};
use crate::entities::online::Moment;
use crate::interactors::follow::{Failure, FollowMatch, Leaving, Time};

/// A front end's seat at a server. Dropping it resigns a game in play, or withdraws an invitation.
#[derive(Debug)]
pub struct RemoteMatch {
    follow: FollowMatch,
    visit: Visit,
    kept: Kept,
    key: u128,
    line: Line,
    reader: Reader,
    opened: Instant,
    has_left: bool,
}

/// Something for a front end to show.
#[derive(Debug)]
pub enum News {
    /// What has happened in the match.
    Event(Event),
    /// What has happened round it.
    Notice(Notice),
}

impl RemoteMatch {
    /// Connects, or says why it cannot. With a ticket, the news is the game that goes on.
    ///
    /// `tell` is called on another thread with each signal, which it must bring to [`Self::hear`].
    pub fn open(
        visit: Visit,
        kept: Kept,
        tell: impl Fn(Signal) + Send + 'static,
    ) -> Result<(Self, Vec<News>)> {
        let ticket = kept.ticket.as_ref().and_then(TicketFile::ticket).cloned();
        let key = match &ticket {
            Some(ticket) => ticket.key,
            None => SystemSecrets.unguessable()?,
        };
        let games = visit.games;
        let mut remote = Self {
            follow: FollowMatch::new(games),
            line: Line::open(visit.address.clone(), key, tell)?,
            visit,
            kept,
            key,
            reader: Reader::default(),
            opened: Instant::now(),
            has_left: false,
        };
        let mut events = Vec::new();
        remote.feed(|follow, store| {
            if let Some(Ticket { mark, record, .. }) = ticket {
                *follow = FollowMatch::resume(mark, record, games, store, &mut events)?;
            }
            anyhow::Ok(())
        })?;
        Ok((remote, events.into_iter().map(News::Event).collect()))
    }

    /// The use case, to ask it.
    pub fn follow(&self) -> &FollowMatch {
        &self.follow
    }

    /// How time stands at this moment.
    pub fn time(&self) -> Option<Time> {
        self.follow.time(self.now())
    }

    /// Feeds the use case, and then sends whatever that has made due.
    pub fn feed<T>(&mut self, call: impl FnOnce(&mut FollowMatch, &mut dyn RecordStore) -> T) -> T {
        let result = match &mut self.kept.files {
            Some(files) => call(&mut self.follow, files),
            None => call(&mut self.follow, &mut NoStore),
        };
        self.send_what_is_due();
        result
    }

    /// Takes in a signal from the line. After an error there will be no more games.
    pub fn hear(&mut self, signal: Signal) -> Result<Vec<News>> {
        let notice = match signal {
            Signal::Message(text) => return self.read(&text),
            Signal::Dropped => {
                self.follow.handle_disconnection();
                Some(Notice::Disconnected)
            }
            Signal::Redialled(connection) => {
                self.line.switch_to(connection);
                self.feed(|follow, _| follow.handle_reconnection());
                Some(Notice::Reconnected)
            }
            Signal::Tick => self.tick(),
            Signal::Failed(error) => {
                self.leave(Leaving::ForNow);
                return Err(error);
            }
        };
        Ok(Vec::from_iter(notice.map(News::Notice)))
    }

    /// Leaves without giving up a game in play, and returns what the player should know of that.
    pub fn interrupt(&mut self) -> Option<Notice> {
        let goodbye = self.leave(Leaving::ForNow)?;
        if self.follow.waits_for_a_friend() {
            return Some(match goodbye {
                Goodbye::Answered => Notice::Withdrawn,
                Goodbye::Unanswered => Notice::NotWithdrawn,
            });
        }
        self.kept.ticket.as_ref()?.ticket()?;
        Some(Notice::SeatKept)
    }

    /// Says goodbye and hangs up, unless that has been done. Nothing is sent after this.
    fn leave(&mut self, leaving: Leaving) -> Option<Goodbye> {
        if self.has_left {
            return None;
        }
        self.has_left = true;
        if let (Leaving::ForGood, Some(file)) = (leaving, &mut self.kept.ticket) {
            file.clear();
        }
        let farewell = self.follow.farewell(leaving);
        let last_words = farewell.and_then(|farewell| write(&farewell, &self.visit));
        Some(self.line.hang_up(last_words))
    }

    fn tick(&mut self) -> Option<Notice> {
        if self.follow.end_if_deserted(self.now()) {
            self.leave(Leaving::ForGood);
            return Some(Notice::Deserted);
        }
        self.follow.poll_reminder(self.now()).map(Notice::Time)
    }

    fn read(&mut self, text: &str) -> Result<Vec<News>> {
        let mut events = Vec::new();
        if let Some(report) = self.reader.read(text)? {
            let now = self.now();
            self.feed(|follow, store| follow.handle_report(report, now, store, &mut events))
                .map_err(in_words)?;
        }
        let mut news = Vec::from_iter(events.into_iter().map(|event| self.news(event)));
        if let Err(error) = self.keep_the_ticket() {
            // Once is enough to say so.
            self.kept.ticket = None;
            news.push(News::Notice(Notice::SeatNotKept(format!("{error:#}"))));
        }
        Ok(news)
    }

    fn keep_the_ticket(&mut self) -> Result<()> {
        let Some(file) = &mut self.kept.ticket else {
            return Ok(());
        };
        let Some((mark, record)) = self.follow.unfinished() else {
            file.clear();
            return Ok(());
        };
        file.keep(Ticket {
            mark,
            record: record.clone(),
            key: self.key,
        })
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

impl Drop for RemoteMatch {
    fn drop(&mut self) {
        self.leave(Leaving::ForGood);
    }
}

fn in_words(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::NoSeat(refusal) => anyhow!(wording::refusal(refusal, None)),
        Failure::Impossible => anyhow!(NONSENSE),
        Failure::Output(error) => error,
    }
}

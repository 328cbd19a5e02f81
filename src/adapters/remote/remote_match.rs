//! Joins the line to the core's `FollowMatch`, on the front end's own thread.

use std::time::Instant;

use anyhow::{Result, anyhow};

use super::line::{Goodbye, Line, Signal};
use super::notice::refusal_in_words;
use super::read::{NONSENSE, Reader};
use super::write::write;
use super::{Kept, Notice, Ticket, TicketFile, Visit};
use crate::adapters::random::SystemSecrets;
use crate::boundaries::{Event, NoStore, RecordStore};
use crate::online::follow::{Failure, FollowMatch, Leaving, Time};
use crate::online::{AnyRefusal, Moment, OnlineEvent, OnlinePresenter, OnlineRefusal, Secrets};

/// A front end's seat at a server. Dropping it withdraws an invitation, but only [`Self::quit`]
/// gives up a game.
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
        let ((), news) = remote.feed(|follow, store, presenter| {
            if let Some(Ticket { mark, record, .. }) = ticket {
                *follow = FollowMatch::resume(mark, record, games, store, presenter)?;
            }
            Ok(())
        })?;
        Ok((remote, news))
    }

    /// The use case, to ask it.
    pub fn follow(&self) -> &FollowMatch {
        &self.follow
    }

    /// How time stands at this moment.
    pub fn time(&self) -> Option<Time> {
        self.follow.time(self.now())
    }

    /// Feeds the use case, and sends whatever that has made due. Returns its result, and its news.
    pub fn feed<T>(
        &mut self,
        call: impl FnOnce(&mut FollowMatch, &mut dyn RecordStore, &mut dyn OnlinePresenter) -> Result<T>,
    ) -> Result<(T, Vec<News>)> {
        let mut events = Vec::new();
        let result = match &mut self.kept.files {
            Some(files) => call(&mut self.follow, files, &mut events),
            None => call(&mut self.follow, &mut NoStore, &mut events),
        };
        self.send_what_is_due();
        let news = events.into_iter().map(|event| self.news(event));
        Ok((result?, news.collect()))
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
                self.follow.handle_reconnection();
                self.send_what_is_due();
                Some(Notice::Reconnected)
            }
            Signal::Tick => self.tick(),
            Signal::Failed(error) => return Err(error),
        };
        Ok(Vec::from_iter(notice.map(News::Notice)))
    }

    /// Tries once more to save whatever is not on the disk.
    pub fn finish_saving(&mut self) -> Result<()> {
        match &mut self.kept.files {
            Some(files) => files.finish(),
            None => Ok(()),
        }
    }

    /// Leaves because the player has said so, which resigns a game in play and throws its ticket away.
    pub fn quit(&mut self) {
        self.leave(Leaving::ForGood);
        if let Some(files) = &mut self.kept.files {
            // If the write fails, `finish_saving` tries again and reports it.
            self.follow.record_resignation(files).ok();
        }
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
        let report = self.reader.read(text)?;
        let now = self.now();
        let ((), mut news) = self.feed(|follow, store, presenter| match report {
            Some(report) => follow
                .handle_report(report, now, store, presenter)
                .map_err(in_words),
            None => Ok(()),
        })?;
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
            server: self.visit.address.page.clone(),
        })
    }

    /// Sorts an event into what a presenter of the match shows, and what is announced beside it.
    fn news(&self, event: OnlineEvent) -> News {
        match event {
            OnlineEvent::Match(event) => News::Event(event),
            // Only this side knows the address at which the server is reached, and so the link.
            OnlineEvent::Waiting(code) => {
                let link = code.map(|code| self.visit.address.link(code));
                News::Notice(Notice::Waiting(link))
            }
            other => News::Notice(Notice::Online(other)),
        }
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
        self.leave(Leaving::ForNow);
    }
}

fn in_words(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::NoSeat(AnyRefusal::Online(OnlineRefusal::UnknownToken)) => anyhow!(
            "the server no longer has this game; join again, and answer no if it is offered"
        ),
        Failure::NoSeat(refusal) => anyhow!(refusal_in_words(refusal)),
        Failure::Impossible => anyhow!(NONSENSE),
        Failure::Output(error) => error,
    }
}

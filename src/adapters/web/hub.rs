//! Lends the core's host what it needs, and carries its outputs to the sockets, the searches and the log.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::mpsc::UnboundedSender;

use super::clock::clock_event;
use super::connections::{Connections, Text};
use super::page_state::{Remark, is_worth_waiting_for, page_state};
use super::search::Search;
use crate::adapters::computer::Wanted;
use crate::adapters::json::encode_online;
use crate::adapters::random::{Dice, SystemSecrets};
use crate::online::host::{Host, Output, World};
use crate::online::{Invitation, JournaledStore, Moment, OnlineEvent, TableId, Visitor};

/// The date and the steady clock part by more than this only if the machine slept or the date was set.
const DRIFT: Duration = Duration::from_secs(2);

/// Those whose view may have changed, each with what their last event adds to it, if anything.
type Changed = BTreeMap<Visitor, Option<Remark>>;

pub struct Hub {
    pub connections: Connections,
    pub host: Host,
    pub store: Box<dyn JournaledStore + Send>,
    pub dice: Dice,
    pub searcher: UnboundedSender<Search>,
    pub searches: HashMap<TableId, Wanted>,
    pub now: Moment,
    /// When `now` was read, by the steady clock.
    pub last_read: Instant,
}

impl Hub {
    /// Reads the clock that the core is not allowed to have.
    pub fn read_clock(&mut self) {
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let expected = self.now.0 + self.last_read.elapsed();
        self.now = Moment(date);
        self.last_read = Instant::now();
        if date.abs_diff(expected) > DRIFT {
            self.host.handle_time_jump(self.now);
        }
    }

    /// Calls the host, and does all that it asks for. A page that is `asking` always gets an answer.
    pub fn call(&mut self, asking: Option<Visitor>, call: impl FnOnce(&mut Host, &mut World)) {
        let mut outbox = Vec::new();
        let mut world = World {
            store: self.store.as_mut(),
            secrets: &mut SystemSecrets,
            chance: &mut self.dice,
            outbox: &mut outbox,
            now: self.now,
        };
        call(&mut self.host, &mut world);

        let mut changed = Changed::new();
        self.list(asking.as_slice(), &mut changed);
        let mut has_failed = false;
        for output in outbox {
            match output {
                Output::Tell(visitors, event) => self.tell(&visitors, &event, &mut changed),
                Output::ViewChanged(visitors) => self.list(&visitors, &mut changed),
                Output::Search(table, work) => {
                    let (search, wanted) = Search::new(table, work, &mut self.dice, has_failed);
                    self.searches.insert(table, wanted);
                    // This fails only while the server is stopping.
                    self.searcher.send(search).ok();
                }
                Output::StopSearch(table) => drop(self.searches.remove(&table)),
                Output::Log(error) => {
                    tracing::error!("{error:#}");
                    has_failed = true;
                }
            }
        }
        for (visitor, remark) in changed {
            self.send_view(visitor, remark);
        }
    }

    /// Sends a page its state as it stands.
    pub fn answer(&mut self, page: Visitor) {
        self.send_view(page, None);
    }

    /// A program is sent each event. A page is only listed, to be sent one whole state after the last.
    fn tell(&mut self, visitors: &[Visitor], event: &OnlineEvent, changed: &mut Changed) {
        self.list(visitors, changed);
        let text = encode_online(event).map(Text::from);
        for &visitor in visitors {
            if self.is_page(visitor) {
                changed.insert(visitor, Remark::on(event));
            } else if let Some(text) = &text {
                self.connections.send(visitor, text.clone());
            }
        }
    }

    /// Lists those of these visitors who are sent their view, or a part of it.
    fn list(&self, visitors: &[Visitor], changed: &mut Changed) {
        for &visitor in visitors {
            let query = self.connections.query_of(visitor);
            if query.is_some_and(|query| query.is_page || query.wants_clock) {
                changed.entry(visitor).or_default();
            }
        }
    }

    /// A page is sent its whole state, and a program at a table the clock.
    fn send_view(&mut self, visitor: Visitor, remark: Option<Remark>) {
        let view = self.host.view(visitor, self.now);
        if self.is_page(visitor) {
            if view.as_ref().is_some_and(is_worth_waiting_for) {
                return;
            }
            let wish = self.host.wish_of(visitor);
            let state = page_state(view, wish, self.invitation_to(visitor), remark);
            self.connections.send(visitor, state.into());
        } else if let Some(view) = view {
            self.connections.send(visitor, clock_event(&view).into());
        }
    }

    fn is_page(&self, visitor: Visitor) -> bool {
        let query = self.connections.query_of(visitor);
        query.is_some_and(|query| query.is_page)
    }

    /// What the link that opened a page leads to, unless it is that page's own invitation.
    fn invitation_to(&self, page: Visitor) -> Option<Invitation> {
        let code = self.connections.query_of(page)?.invitation?;
        let (inviter, invitation) = self.host.invitation(code, self.store.as_ref()).ok()??;
        (inviter != page).then_some(invitation)
    }
}

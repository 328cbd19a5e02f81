//! Lends the core's host what it needs, and carries its outputs to the sockets, the searches and the log.

use std::collections::{BTreeMap, HashMap};

use tokio::sync::mpsc::UnboundedSender;

use super::clock::clock_event;
use super::connections::{Connections, Text};
use super::page_state::{page_state, problem_word};
use super::search::Search;
use crate::adapters::computer::Wanted;
use crate::adapters::json::encode;
use crate::adapters::random::{Dice, SystemSecrets};
use crate::boundaries::Event;
use crate::boundaries::online::HostStore;
use crate::entities::online::reservation::Invitation;
use crate::entities::online::{Moment, TableId, Visitor};
use crate::interactors::online::host::{Host, Output, World};

/// Those whose view may have changed, each with the problem that their last event tells of, if any.
type Changed = BTreeMap<Visitor, Option<&'static str>>;

pub struct Hub {
    pub connections: Connections,
    pub host: Host,
    pub store: Box<dyn HostStore + Send>,
    pub dice: Dice,
    pub searcher: UnboundedSender<Search>,
    pub searches: HashMap<TableId, Wanted>,
    pub now: Moment,
}

impl Hub {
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
        for (visitor, problem) in changed {
            self.send_view(visitor, problem);
        }
    }

    /// A program is sent each event. A page is only listed, to be sent one whole state after the last.
    fn tell(&mut self, visitors: &[Visitor], event: &Event, changed: &mut Changed) {
        self.list(visitors, changed);
        let text = encode(event).map(Text::from);
        for &visitor in visitors {
            if self.is_page(visitor) {
                changed.insert(visitor, problem_word(event));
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
    fn send_view(&mut self, visitor: Visitor, problem: Option<&str>) {
        let view = self.host.view(visitor, self.now);
        if self.is_page(visitor) {
            let wish = self.host.wish_of(visitor);
            let state = page_state(view, wish, self.invitation_to(visitor), problem);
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

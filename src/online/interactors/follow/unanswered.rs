use alloc::collections::VecDeque;

use super::messages::Outgoing;
use crate::boundaries::Intent;

/// The player's requests that the server has not answered yet, oldest first.
///
/// A request is answered when the server reports its effect, or refuses it. Until then it may have
/// been lost with a connection, so it is kept to be sent again.
#[derive(Clone, Debug, Default)]
pub(super) struct Unanswered(VecDeque<Outgoing>);

impl Unanswered {
    pub fn add(&mut self, request: Outgoing) {
        self.0.push_back(request);
    }

    /// The server has reported the effect of this request.
    pub fn remove(&mut self, request: &Outgoing) {
        self.0.retain(|other| other != request);
    }

    /// A refusal does not name its request. The server answers in order, so it is for the oldest.
    pub fn take_oldest(&mut self) -> Option<Outgoing> {
        self.0.pop_front()
    }

    /// Forgets every request but this one.
    pub fn keep_only(&mut self, request: &Outgoing) {
        self.0.retain(|other| other == request);
    }

    pub fn contains(&self, request: &Outgoing) -> bool {
        self.0.contains(request)
    }

    pub fn has_a_move(&self) -> bool {
        self.iter()
            .any(|request| matches!(request, Outgoing::Intent(Intent::Move(_))))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Outgoing> {
        self.0.iter()
    }
}

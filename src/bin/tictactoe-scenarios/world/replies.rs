//! The order of the computer's moves, which no one screen shows.

use tictactoe::entities::Mark;

use crate::view::{View, is_computer};

/// The cells that the computer holds in this game, oldest first.
#[derive(Clone, Default)]
pub struct Replies(Vec<usize>);

impl Replies {
    /// Brought up to date. The computer moves at most once between two actions of a person.
    pub fn after(&self, view: &View) -> Self {
        if view.board.is_empty() {
            return self.clone();
        }
        let is_the_computers = |mark: Mark| is_computer(&view.players[mark]);
        let held = |number: &usize| view.mark_on(*number).is_some_and(is_the_computers);
        let old = self.0.iter().copied();
        let new = (1..=view.board.len()).filter(|number| !self.0.contains(number));
        Self(old.chain(new).filter(held).collect())
    }

    pub fn last(&self) -> Option<usize> {
        self.0.last().copied()
    }
}

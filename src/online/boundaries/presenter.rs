use alloc::vec::Vec;

use anyhow::Result;

use super::OnlineEvent;
use crate::boundaries::{Event, Presenter};

/// Where the interactors of online play report what happened.
#[cfg_attr(test, mockall::automock)]
pub trait OnlinePresenter {
    /// Shows, sends or records one event. An error means that output has failed, and ends the
    /// interactor that called.
    fn present(&mut self, event: OnlineEvent) -> Result<()>;
}

impl OnlinePresenter for Vec<OnlineEvent> {
    fn present(&mut self, event: OnlineEvent) -> Result<()> {
        self.push(event);
        Ok(())
    }
}

/// Lets the use cases of a match, which know only [`Presenter`], report to an [`OnlinePresenter`].
pub struct MatchEvents<'a>(pub &'a mut dyn OnlinePresenter);

impl Presenter for MatchEvents<'_> {
    fn present(&mut self, event: Event) -> Result<()> {
        self.0.present(OnlineEvent::Match(event))
    }
}

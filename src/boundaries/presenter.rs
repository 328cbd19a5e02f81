use alloc::vec::Vec;

use anyhow::Result;

use super::Event;

/// Where the interactors report what happened.
#[cfg_attr(test, mockall::automock)]
pub trait Presenter {
    /// Shows, sends or records one event, before returning: someone may be waiting on it.
    ///
    /// An event that means nothing to this presenter is ignored. An error means that output has
    /// failed, and ends the interactor that called.
    fn present(&mut self, event: Event) -> Result<()>;
}

/// The simplest presenter there is: a list. A test reads it afterwards, and a session collects
/// events in one until their change is stored.
impl Presenter for Vec<Event> {
    fn present(&mut self, event: Event) -> Result<()> {
        self.push(event);
        Ok(())
    }
}

use alloc::string::String;

use anyhow::Result;

use crate::entities::Record;

/// Where a match is saved, so that it can be resumed.
///
/// A write must be all or nothing: after an error, what was kept before is still there. The players
/// are shown the error's text, as [`Event::NotSaved`](super::Event::NotSaved), and play goes on.
#[cfg_attr(test, mockall::automock)]
pub trait RecordStore {
    /// Called after every change, before anyone is told of it. Keeps the record in place of the last
    /// one, or does nothing if the match is not being kept.
    fn keep(&mut self, record: &Record) -> Result<()>;

    /// Called when a player asks. Keeps the record under this name from now on, or under a name of
    /// the store's choosing.
    ///
    /// Returns the name that it has used, or `None` if this store saves nothing.
    fn keep_as(&mut self, name: Option<String>, record: &Record) -> Result<Option<String>>;
}

/// The store for a match that is not to be saved.
#[derive(Clone, Copy, Debug)]
pub struct NoStore;

impl RecordStore for NoStore {
    fn keep(&mut self, _: &Record) -> Result<()> {
        Ok(())
    }

    fn keep_as(&mut self, _: Option<String>, _: &Record) -> Result<Option<String>> {
        Ok(None)
    }
}

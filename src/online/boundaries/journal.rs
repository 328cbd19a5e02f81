use anyhow::Result;

use super::host_store::HostStore;

/// How many changes a store has taken since it was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

/// A store that never waits for the disk while it takes a change: it only appends to its [`Journal`].
///
/// A change survives a power cut once the journal is synced, so nobody may be told of it before that.
pub trait JournaledStore: HostStore {
    /// It grows with every change.
    fn revision(&self) -> Revision;

    /// Whether the journal is long enough for a [`checkpoint`](Self::checkpoint).
    fn needs_checkpoint(&self) -> bool;

    /// Moves the journal's changes into the store proper, and waits for the disk.
    /// An error means that a sync has failed.
    fn checkpoint(&mut self) -> Result<()>;
}

/// The latest changes of a [`JournaledStore`]. It can be synced while the store takes more.
pub trait Journal {
    /// Waits until every change that was made before this call is on the disk.
    /// After an error, some may be lost, even if a later call succeeds.
    fn sync(&self) -> Result<()>;
}

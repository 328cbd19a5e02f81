//! Two stores, and the contract that both must keep.

mod file;
mod memory;

#[cfg(test)]
mod contract;

pub use file::FileStore;
pub use memory::MemoryStore;

use anyhow::Result;

use crate::boundaries::RecordStore;
use crate::entities::Record;

/// A store that can be read back. The core only writes, so this is no part of its boundary.
pub trait Load: RecordStore {
    /// The record that was kept last, with all of its games. It is an error if none has been kept.
    fn load(&self) -> Result<Record>;
}

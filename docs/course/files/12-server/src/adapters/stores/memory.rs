use anyhow::{Context, Result};

use super::Load;
use crate::boundaries::RecordStore;
use crate::entities::Record;

/// A fake for tests. It keeps the record for as long as the program runs.
#[derive(Default)]
pub struct MemoryStore {
    kept: Option<Record>,
}

impl RecordStore for MemoryStore {
    fn keep(&mut self, record: &Record) -> Result<()> {
        self.kept = Some(record.clone());
        Ok(())
    }

    /// This server has no command to save under a name.
    fn keep_as(&mut self, _: Option<String>, _: &Record) -> Result<Option<String>> {
        Ok(None)
    }
}

impl Load for MemoryStore {
    fn load(&self) -> Result<Record> {
        self.kept.clone().context("nothing has been kept")
    }
}

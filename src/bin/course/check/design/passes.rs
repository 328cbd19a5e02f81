//! Remembers what a slow stage measured, so that the same work need not face it again.
//!
//! Only a pass is kept. A failure may be the machine's, such as a full disk or an old tool, and
//! must go away once that is mended.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn recall<T: DeserializeOwned>(record: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(record).ok()?).ok()
}

pub fn keep(record: &Path, measured: &impl Serialize) -> Result<()> {
    Ok(fs::write(record, serde_json::to_string(measured)?)?)
}

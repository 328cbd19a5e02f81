//! Places to keep games, and the text that they are kept as. It knows no front end.
//!
//! To save a match somewhere of your own, implement [`RecordStore`](crate::boundaries::RecordStore).
//! With the feature `records`, `sgf` turns its [`Record`](crate::entities::Record) into text and back.
//! Call [`check_record_contract`] in a test.
//!
//! To keep online games somewhere of your own, implement [`GameStore`](crate::online::GameStore) as
//! [`MemoryStore`] does, and call [`check_contract`] in a test.

// For the binary's `--save` and `--resume`.
#[cfg(feature = "records")]
#[doc(hidden)]
pub mod records;
#[cfg(feature = "records")]
pub mod sgf;

mod contract;
mod memory;
mod record_contract;
#[cfg(feature = "storage")]
mod sqlite;

#[cfg(test)]
#[cfg(feature = "storage")]
mod tests;

pub use contract::check_contract;
pub use memory::MemoryStore;
pub use record_contract::check_record_contract;

// For the binary's server.
#[cfg(feature = "storage")]
#[doc(hidden)]
pub use sqlite::SqliteStore;

//! Places to keep online games, and the test that any such place must pass. It knows no front end.
//!
//! To keep games somewhere of your own, implement [`GameStore`](crate::boundaries::GameStore) as
//! [`MemoryStore`] does, and call [`check_contract`] in a test.

#[cfg(feature = "records")]
#[doc(hidden)]
pub mod records;

mod contract;
mod memory;
#[cfg(feature = "storage")]
mod sqlite;

#[cfg(test)]
#[cfg(feature = "storage")]
mod tests;

pub use contract::check_contract;
pub use memory::MemoryStore;
#[cfg(feature = "storage")]
#[doc(hidden)]
pub use sqlite::SqliteStore;

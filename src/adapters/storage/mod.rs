//! Two places to keep games. One contract test shows that either will do. It knows no front end.

mod memory;
mod row;
mod sqlite;
mod sqlite_file;

#[cfg(test)]
mod contract;

pub use memory::MemoryStore;
pub use sqlite::SqliteStore;

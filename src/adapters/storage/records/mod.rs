//! Matches as files, which `docs/records.md` describes. It knows no front end.

mod collection;
mod disk;
mod file;
mod files;
mod recent;
mod text;

pub use collection::Collection;
pub use file::{MatchFile, read};
pub use files::Files;
pub use recent::{LastMatch, Recent};

pub(crate) use disk::Seen;

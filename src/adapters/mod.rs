//! The outer ring: everything that touches the world. Adapters know the core; it never knows them.
//!
//! | kind | folders | may know |
//! |---|---|---|
//! | A front end: one way of playing | `console`, `terminal`, `web` | Any of those below, and no other front end. |
//! | Serves a boundary | `bots`, `computer`, `json`, `random`, `remote`, `scenario`, `scripted`, `storage` | No front end. |
//! | Runs other programs | `programs`, `harness` | No front end. |
//! | Shared text | `ending`, `notation`, `sentences`, `wording` | No front end. |
//!
//! Those listed below are for you to build on. The rest are public only so that the binary and its
//! tests can reach them. They are hidden from these pages, and may change in any release.

#[cfg(feature = "bots")]
#[doc(hidden)]
pub mod bots;
#[cfg(feature = "computer")]
pub mod computer;
#[cfg(feature = "console")]
pub mod console;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod ending;
#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod harness;
#[cfg(feature = "json")]
pub mod json;
#[cfg(unix)]
#[cfg(any(feature = "web", all(feature = "console", feature = "remote")))]
mod nohup;
pub mod notation;
#[cfg(feature = "programs")]
#[doc(hidden)]
pub mod programs;
#[cfg(feature = "random")]
pub mod random;
#[cfg(feature = "remote")]
#[doc(hidden)]
pub mod remote;
#[cfg(feature = "records")]
#[doc(hidden)]
pub mod scenario;
#[cfg(feature = "scripted")]
pub mod scripted;
pub mod sentences;
pub mod storage;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod terminal;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;
#[doc(hidden)]
pub mod wording;

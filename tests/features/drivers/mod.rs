//! One driver for each way of playing.

mod console;
mod interactors;
mod json;
pub mod reading;
mod typist;

use crate::driver::Way;
use typist::Typist;

/// What a scenario may need beyond playing. `docs/features.md` says what each means.
pub const TAGS: &[&str] = &["local", "typed", "words"];

pub const WAYS: &[Way] = &[
    Way {
        name: "interactors",
        tags: &["local", "typed"],
        start: |table| Typist::start(table, interactors::replay),
    },
    Way {
        name: "console",
        tags: &["local", "typed", "words"],
        start: |table| Typist::start(table, console::replay),
    },
    Way {
        name: "json",
        tags: &["local", "typed"],
        start: |table| Typist::start(table, json::replay),
    },
];

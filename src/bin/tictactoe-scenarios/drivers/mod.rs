//! One driver for each way of playing.

mod binary;
#[cfg(feature = "browser-tests")]
mod browser;
mod console;
mod interactors;
pub mod join;
pub mod json;
pub mod reading;
pub mod shelf;
#[cfg(feature = "terminal")]
mod terminal;
pub mod typist;
mod websocket;

use crate::driver::Way;
use typist::Typist;

/// What a scenario may need beyond playing. `docs/features.md` says what each means.
/// One driver has all of the first group and one all of the second, but none has some of each.
pub const TAGS: [&[&str]; 2] = [&["local", "typed", "words"], &["online", "page"]];

/// Whether a driver that has a step's tag still cannot carry it out.
pub fn lacks(way: &Way, step: &str) -> bool {
    match way.name {
        join::NAME => join::BEYOND_IT.iter().any(|words| step.contains(words)),
        #[cfg(feature = "browser-tests")]
        "browser" => browser::lacks(step),
        _ => false,
    }
}

/// Stops whatever the drivers have kept running from one scenario to the next.
pub fn shut_down() {
    #[cfg(feature = "browser-tests")]
    browser::close_browsers();
}

pub const WAYS: &[Way] = &[
    Way {
        name: "interactors",
        tags: &["local", "typed"],
        start: |table| Typist::start(table, interactors::open),
    },
    Way {
        name: "console",
        tags: &["local", "typed", "words"],
        start: |table| Typist::start(table, console::open),
    },
    Way {
        name: "json",
        tags: &["local", "typed"],
        start: |table| Typist::start(table, json::open),
    },
    #[cfg(feature = "terminal")]
    Way {
        name: "terminal",
        tags: &["local"],
        start: terminal::start,
    },
    Way {
        name: "websocket",
        tags: &["online"],
        start: websocket::Sockets::start,
    },
    Way {
        name: join::NAME,
        tags: &["online"],
        start: join::Guests::start,
    },
    #[cfg(feature = "browser-tests")]
    Way {
        name: "browser",
        tags: &["online", "page"],
        start: browser::Browser::start,
    },
];

//! Online play: the host, and following a match from afar.
#![cfg(test)]

mod examples;
mod host;
#[cfg(feature = "harness")]
mod join;

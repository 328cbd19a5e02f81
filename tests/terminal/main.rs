//! Runs the real binary with `--tui`, on a pseudo-terminal.
#![cfg(test)]
#![cfg(unix)]

mod console;
#[cfg(feature = "web")]
#[path = "../support/game.rs"]
mod game;
#[cfg(feature = "web")]
mod joining;
mod leaving;
mod playing;
#[path = "../support/served.rs"]
mod served;
mod session;
#[path = "../support/signals.rs"]
mod signals;

//! Runs the real binary with `--tui`, on a pseudo-terminal.
#![cfg(test)]
#![cfg(unix)]

#[cfg(feature = "web")]
mod coming_back;
mod console;
#[cfg(feature = "web")]
mod joining;
mod leaving;
mod playing;
mod session;

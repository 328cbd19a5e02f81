//! Keeps the signals that the tests inherit from the programs that they start.
//!
//! A shell ignores SIGINT for a job in the background, and `nohup` ignores SIGHUP.
//! An ignored signal stays ignored in every child, but a handled one goes back to its default.

use std::io;
use std::process::Command;
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

/// Call this before starting a program that is to get a signal.
/// This process goes on ignoring what it ignored, by a handler that does nothing.
pub fn restore_for_children() -> io::Result<()> {
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        if a_child_survives(signal)? {
            signal_hook::flag::register(signal, Arc::default())?;
        }
    }
    Ok(())
}

fn a_child_survives(signal: i32) -> io::Result<bool> {
    let script = format!("kill -{signal} $$");
    let shell = Command::new("sh").args(["-c", &script]).output()?;
    Ok(shell.status.success())
}

//! Listening for SIGHUP would undo `nohup`, so an adapter asks here first.

use std::fs;
use std::io::{self, IsTerminal};

/// Only Linux says whether the signal is ignored. Elsewhere, the sign is that `nohup` takes the
/// output away from the terminal.
pub fn is_under_nohup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 == 1,
        None => !io::stdout().is_terminal(),
    }
}

//! The end of a run, at which both play and the last save can have failed.

use std::io::{self, ErrorKind};

use anyhow::{Error, Result, anyhow};

/// How a run ended, given how play and the last save ended. Neither failure hides the other.
pub fn both<T>(played: Result<T>, saved: Result<()>) -> Result<T> {
    match (played, saved) {
        (played, Ok(())) => played,
        (Err(first), Err(second)) if !is_a_closed_pipe(&first) => {
            Err(anyhow!("{first:#}\ntictactoe: {second:#}"))
        }
        (_, Err(not_saved)) => Err(not_saved),
    }
}

/// Whoever was reading has all they want, as with `| head`. That is no failure.
pub fn is_a_closed_pipe(error: &Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

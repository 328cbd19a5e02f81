//! Turns the way a run ended into its last words and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use tictactoe::adapters::ending::is_a_closed_pipe;
use tictactoe::adapters::wording::printable;

const WRONG_FLAG: u8 = 2;

pub fn status(result: Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        if usage.use_stderr() {
            complain(usage.to_string().trim_end());
            return ExitCode::from(WRONG_FLAG);
        }
        // `--help` and `--version` arrive as errors too.
        return status(usage.print().map_err(Into::into));
    }
    if is_a_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    complain(&format!("tictactoe: {error:#}"));
    ExitCode::FAILURE
}

fn complain(message: &str) {
    // If stderr fails as well, there is nowhere left to say so.
    writeln!(io::stderr(), "{}", printable(message)).ok();
}

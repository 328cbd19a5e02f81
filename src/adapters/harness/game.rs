//! Where the `tictactoe` command is.

use std::env;
use std::path::PathBuf;

/// It is looked for at run time, as a path from the build would lead a copied clone to the old game.
pub fn binary() -> PathBuf {
    if let Some(told_by_cargo) = env::var_os("CARGO_BIN_EXE_tictactoe") {
        return told_by_cargo.into();
    }
    let mut folder = env::current_exe().unwrap_or_default();
    folder.pop();
    // An installed runner is beside the game, and a test is one folder down.
    if folder.ends_with("deps") {
        folder.pop();
    }
    folder.join(format!("tictactoe{}", env::consts::EXE_SUFFIX))
}

//! A front end of your own: tic-tac-toe in a chat, with a match in each room.
//!
//! Run `cargo run --example chat`, and start each line with the name of a room:
//!
//! ```text
//! kitchen: play Ann computer:easy
//! kitchen: 5
//! garden: play Bob Cy
//! kitchen: hint
//! kitchen: undo
//! garden: save ours
//! garden: resume ours
//! ```
//!
//! Read `room.rs` first. Nothing here knows whose turn it is, what may be undone, or when the
//! computer moves: each room's `Session` says. All that is used is in `cargo doc`.

mod chat;
mod notebook;
mod replies;
mod room;
#[cfg(test)]
mod tests;
mod threads;

use std::io::{self, BufReader};
use std::sync::mpsc;

use tictactoe::adapters::random::Dice;
use tictactoe::anyhow::Result;

use chat::Chat;

fn main() -> Result<()> {
    let mut dice = Dice::unpredictable()?;
    let (post, inbox) = mpsc::channel();
    threads::start_reader(BufReader::new(io::stdin()), post.clone());
    let computer = threads::start_computer(dice.split(), post);

    Chat::new(computer, dice, io::stdout()).run(&inbox)
}

//! Following a match over a line that drops: the use case in memory, and the real `tictactoe join`.
#![cfg(test)]

mod cuts;
#[path = "../support/examples.rs"]
mod examples;
mod follow_match;
#[path = "../support/game.rs"]
mod game;
mod pretend_server;
mod prompter;
#[path = "../support/relay.rs"]
mod relay;
#[path = "../support/served.rs"]
mod served;
#[cfg(unix)]
#[path = "../support/signals.rs"]
mod signals;
mod walk;

//! Following a match over a line that drops: the use case in memory, and the real `tictactoe join`.
#![cfg(test)]

mod cuts;
mod pretend_server;
#[path = "../support/relay.rs"]
mod relay;
#[path = "../support/served.rs"]
mod served;
mod walk;

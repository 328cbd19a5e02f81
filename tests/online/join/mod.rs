//! Following a match over a line that drops: the use case in memory, and the real `tictactoe join`.

mod cuts;
mod follow_match;
mod pretend_server;
mod prompter;
mod walk;

//! Starts the real `tictactoe` command and gives it a line or a disk that can fail.
//! The tests, the benchmarks and `tictactoe-scenarios` share this. The game does not use it.

pub mod disk;
pub mod game;
pub mod joined;
pub mod relay;
pub mod served;
#[cfg(unix)]
pub mod signals;
pub mod stream;

//! Fakes for tests, yours too: input from a script, output to a list, and luck that is fixed.
//!
//! ```
//! use tictactoe::adapters::scripted::{FixedChance, Recorder, Script};
//! use tictactoe::entities::Mark;
//! use tictactoe::interactors::{PlayMatch, Setup};
//!
//! let mut script = Script::new(["Red", "Blue", "X", "1", "4", "oops", "2", "b2", "1,3", "no"]);
//! let mut recorder = Recorder::default();
//! PlayMatch::new(&mut script, &mut recorder, &mut FixedChance(0)).run(Setup::default())?;
//!
//! let winner = recorder.game().and_then(|game| game.status().winner());
//! assert_eq!(winner, Some(Mark::X), "{}", recorder.transcript());
//! assert!(script.unused().is_empty());
//! # Ok::<(), anyhow::Error>(())
//! ```

mod fixed_chance;
mod recorder;
mod script;

pub use fixed_chance::FixedChance;
pub use recorder::Recorder;
pub use script::Script;

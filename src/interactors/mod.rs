//! The use cases, one to a file. They know the entities and the boundaries, and never an adapter.
//!
//! Each is a struct with a `run`, which does one thing and returns. Read
//! [`TakeTurn`] first, and then [`Session`], through which every way of playing reaches them all.
//!
//! ```
//! use tictactoe::boundaries::{Event, Intent, NoStore};
//! use tictactoe::entities::{Mark, Match, Name, PerMark, Player, Position, Record, Refusal, Rules};
//! use tictactoe::interactors::{Asker, Next, Session};
//!
//! let rules = Rules::default();
//! let x = Player::Person(Name::new("Red")?);
//! let o = Player::Person(Name::new("Blue")?);
//! let record = Record::new(Match::new(rules, PerMark { x, o }));
//! let mut events = Vec::new();
//! let mut session = Session::resume(record, &mut NoStore, &mut events)?;
//!
//! // Red takes the centre, and then Blue tries to.
//! let centre = Position::at(2, 2, rules.size()).expect("3x3 has a centre");
//! session.handle_intent(Asker::Screen, Intent::Move(centre), &mut NoStore, &mut events)?;
//! session.handle_intent(Asker::Screen, Intent::Move(centre), &mut NoStore, &mut events)?;
//!
//! // A refusal is an event like any other, and it is still Blue's move.
//! assert_eq!(events.last(), Some(&Event::Rejected(Refusal::Taken)));
//! assert_eq!(session.situation(Asker::Screen).next(), Next::YourMove(Mark::O));
//! # Ok::<(), tictactoe::anyhow::Error>(())
//! ```

mod loops;
mod session;

mod concede;
mod explain_loss;
mod give_hint;
mod next_game;
mod restart;
mod retry;
mod save_match;
mod show_board;
mod start_game;
mod take_turn;
mod undo;

pub use loops::{PlayGame, PlayMatch, Setup, Stop};
pub use session::{Asker, Next, Session, Situation};
pub use start_game::{StartGame, present_start};
pub use take_turn::{TakeTurn, present_result};
pub use undo::Undo;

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

pub(crate) mod analysis;
pub(crate) mod follow;
pub mod online;
pub(crate) mod tournament;

mod ask;
mod asker;
mod bots_turn;
mod concede;
mod deprecated;
mod explain_loss;
mod give_hint;
mod next_game;
mod permit;
mod play_game;
mod play_match;
mod reopen;
mod restart;
mod retry;
mod save_match;
mod search;
mod session;
mod setup;
mod show_board;
mod situation;
mod start_game;
mod take_turn;
mod undo;

pub use ask::Stop;
pub use asker::Asker;
#[expect(deprecated)]
pub use deprecated::{Agenda, Dispatch};
pub use play_game::PlayGame;
pub use play_match::PlayMatch;
pub use session::Session;
pub use setup::Setup;
pub use situation::{Next, Situation};
pub use start_game::StartGame;
pub use take_turn::TakeTurn;
pub use undo::Undo;

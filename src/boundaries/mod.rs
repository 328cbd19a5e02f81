//! The ports: traits that the interactors need from the world, and the plain data that crosses them.
//! They know the entities, and nothing of who implements them.
//!
//! Implement one, and any use case will work with it. Here are a [`Chance`] and a [`Presenter`]:
//!
//! ```
//! use tictactoe::anyhow::Result;
//! use tictactoe::boundaries::{Chance, Event, Presenter};
//! use tictactoe::entities::{Level, Name, Player, Rules};
//! use tictactoe::interactors::StartGame;
//!
//! struct AlwaysTheLast;
//!
//! impl Chance for AlwaysTheLast {
//!     fn pick(&mut self, options: usize) -> usize {
//!         options - 1
//!     }
//! }
//!
//! struct WhoIsX(Option<Player>);
//!
//! impl Presenter for WhoIsX {
//!     fn present(&mut self, event: Event) -> Result<()> {
//!         if let Event::Started { players, .. } = event {
//!             self.0 = Some(players.x);
//!         }
//!         Ok(())
//!     }
//! }
//!
//! let start = StartGame {
//!     rules: Rules::default(),
//!     player: Player::Person(Name::new("Red")?),
//!     opponent: Player::Computer(Level::Easy),
//!     mark: None, // so a coin is tossed
//! };
//! let mut who_is_x = WhoIsX(None);
//! start.run(&mut AlwaysTheLast, &mut who_is_x)?;
//! assert_eq!(who_is_x.0, Some(Player::Computer(Level::Easy)));
//! # Ok::<(), tictactoe::anyhow::Error>(())
//! ```

mod adviser;
mod chance;
mod event;
mod input_source;
mod intent;
mod presenter;
mod question;
mod record_store;
mod request;
mod work;

pub use adviser::{Advice, Adviser, LosingMove, Mistake, Why};
pub use chance::Chance;
pub use event::Event;
pub use input_source::InputSource;
pub use intent::Intent;
pub use presenter::Presenter;
pub use question::Question;
pub use record_store::{NoStore, RecordStore};
pub use request::Request;
pub use work::{Found, Task, Work};

#[cfg(test)]
pub(crate) mod mocks;

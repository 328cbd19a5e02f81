//! The full-screen game. It must not know another front end.
//!
//! The use cases wait for their answers, and a screen must never wait. So the `worker` runs
//! `PlayMatch` on a thread of its own, through boundaries that are the ends of channels, and all
//! that can change the screen reaches the [`App`] as a `Message` in one queue.
//!
//! A key becomes a `Command`, which passes the `Gate` to become a request. The events that come
//! back change the `Scene`, which `draw` paints. Only `tty` touches a real terminal.

mod app;
mod command;
mod draw;
mod form;
mod gate;
mod message;
mod scene;
mod settings;
mod sitting;
mod tty;
mod worker;

pub use app::App;
pub use settings::{Palette, Settings};
pub use tty::play;

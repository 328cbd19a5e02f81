//! The full-screen game. It must not know another front end.
//!
//! All that can change the screen reaches the [`App`] as a `Message` in one queue. A key becomes a
//! `Command`, and `MatchScreen` turns that into an `Intent` for the core, whether the match is played
//! here or on a server. The events that come back change the `Scene`, which `draw` paints.
//!
//! Only searches and the line to a server run on other threads, and only `tty` touches a real terminal.

mod app;
mod cell_name;
mod command;
mod draw;
mod form;
mod keymap;
mod keys;
mod local;
mod match_screen;
mod message;
mod play;
mod scene;
mod searcher;
mod settings;
mod tty;

pub use app::App;
pub use settings::{Palette, Saves, Settings};
pub use tty::play;

//! How the game's values are typed and written down. Shared by every front end, and it knows none.

mod position;
mod symbols;
mod tidy;

pub use position::{column_letter, read_position};
pub use symbols::{mark_symbol, player_label, read_mark, read_size, rows};

//! How the game's values are typed and written down. Shared by every front end, and it knows none.

mod board;
mod intent;
mod keys;
mod position;
mod request;
mod symbols;
mod tidy;

pub use board::{BadBoard, read_board};
pub use intent::{intent_word, read_intent};
pub use keys::{code_text, read_code, read_token, token_text};
pub use position::{column_letter, read_position};
pub use request::{LONGEST_LINE, read_request, read_text};
pub use symbols::{
    level_word, mark_symbol, player_label, read_level, read_mark, read_player, read_size, rows,
};

#[doc(hidden)]
pub use request::read_typed_request;
#[doc(hidden)]
pub use symbols::{concession_word, read_concession, read_label, read_name};

#[cfg(feature = "terminal")]
pub(crate) use symbols::LEVELS;

//! How the game's values are typed and written down. Shared by every front end, and it knows none.

#[cfg(any(feature = "remote", feature = "web"))]
mod action;
mod board;
#[cfg(any(feature = "json", feature = "storage"))]
mod concession;
mod intent;
mod keys;
mod player;
mod position;
mod request;
mod symbols;
mod tidy;

pub use board::{BadBoard, read_board};
pub use intent::{intent_word, read_intent};
pub use keys::{code_text, read_code, read_token, token_text};
pub use player::{player_label, player_text, read_player};
pub use position::{column_letter, read_position};
pub use request::{LONGEST_LINE, read_request, read_text};
pub use symbols::{level_word, mark_symbol, read_level, read_mark, read_size, rows};

// For the binary's flags.
#[doc(hidden)]
pub use player::{read_name, read_typed_player};

#[cfg(any(feature = "json", feature = "storage"))]
pub(crate) use concession::concession_word;
#[cfg(any(feature = "remote", feature = "storage"))]
pub(crate) use concession::read_concession;
#[cfg(any(feature = "records", feature = "remote", feature = "storage"))]
pub(crate) use player::read_label;
#[cfg(feature = "console")]
pub(crate) use request::read_typed_request;
#[cfg(feature = "terminal")]
pub(crate) use symbols::LEVELS;

#[cfg(any(feature = "remote", feature = "web"))]
pub(crate) use action::action_word;
#[cfg(feature = "web")]
pub(crate) use action::read_action;
#[cfg(feature = "console")]
pub(crate) use tidy::tidy;

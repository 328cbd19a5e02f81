//! Events as JSON, for other programs. `docs/protocol.md` is the reference. It knows no front end.

mod encode;
mod presenter;

#[doc(hidden)]
pub use encode::{encode, refusal_word, status_word};
pub use presenter::JsonPresenter;

#[cfg(feature = "bots")]
pub(crate) use encode::encode_question;

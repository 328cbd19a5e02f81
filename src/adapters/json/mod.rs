//! Events as JSON, for other programs. `docs/protocol.md` is the reference. It knows no front end.

mod encode;
mod presenter;

pub use presenter::JsonPresenter;

pub(crate) use encode::encode;
#[cfg(feature = "bots")]
pub(crate) use encode::encode_question;
#[cfg(feature = "console")]
pub(crate) use encode::status_word;
#[cfg(any(feature = "remote", feature = "web"))]
pub(crate) use encode::{encode_online, refusal_word};

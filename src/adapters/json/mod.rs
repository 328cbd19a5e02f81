//! Events as JSON, for other programs. `docs/protocol.md` is the reference. It knows no front end.

mod encode;
mod presenter;

pub use encode::{encode, status_word};
pub use presenter::JsonPresenter;

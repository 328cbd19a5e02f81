use anyhow::Result;

use super::{Question, Request};

/// Where the players' answers come from: a keyboard, a script, a program.
#[cfg_attr(test, mockall::automock)]
pub trait InputSource {
    /// Waits for one answer to the question, or returns `None` if input has ended.
    ///
    /// Input that makes no sense is a [`Request::Invalid`], after which the question comes again.
    /// An error means that reading has failed, and ends the interactor that called.
    fn answer(&mut self, question: &Question) -> Result<Option<Request>>;
}

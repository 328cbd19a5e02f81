//! A browser is slow to start, so each serves one scenario after another.
//!
//! A scenario gets windows of its own and addresses that the browser has never seen, so it finds
//! nothing that an earlier one has stored.

use std::collections::HashSet;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use tictactoe::adapters::harness::relay::Relay;

use super::webdriver::WebDriver;

static IDLE: Mutex<Vec<Kept>> = Mutex::new(Vec::new());

struct Kept {
    browser: Arc<WebDriver>,
    is_a_phone: bool,
    /// Every address that it has been sent to.
    visited: HashSet<String>,
}

/// A browser for one scenario. It goes back to the pool when this is dropped.
pub struct Loan(Kept);

impl Loan {
    pub fn take(is_a_phone: bool) -> Result<Self> {
        let mut idle = idle();
        if let Some(index) = idle.iter().position(|it| it.is_a_phone == is_a_phone) {
            return Ok(Self(idle.swap_remove(index)));
        }
        drop(idle);
        Ok(Self(Kept {
            browser: Arc::new(WebDriver::start(is_a_phone)?),
            is_a_phone,
            visited: HashSet::new(),
        }))
    }

    /// A line to the server from a new origin. The system may give out a port a second time.
    pub fn fresh_relay(&mut self, server: &str) -> Result<Relay> {
        loop {
            let relay = Relay::to(server)?;
            if self.0.visited.insert(relay.address.clone()) {
                return Ok(relay);
            }
        }
    }
}

impl Deref for Loan {
    type Target = WebDriver;

    fn deref(&self) -> &WebDriver {
        &self.0.browser
    }
}

impl Drop for Loan {
    /// A browser that cannot be tidied is not lent again.
    fn drop(&mut self) {
        if self.close_opened_windows().is_ok() {
            idle().push(Kept {
                browser: Arc::clone(&self.0.browser),
                is_a_phone: self.0.is_a_phone,
                visited: std::mem::take(&mut self.0.visited),
            });
        }
    }
}

/// Nothing in a `static` is ever dropped, so the program must call this before it ends.
pub fn close_browsers() {
    idle().clear();
}

fn idle() -> MutexGuard<'static, Vec<Kept>> {
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

//! The sentences that a scenario can use. They know the `Driver` trait, and no driver.

mod given;
mod online;
mod page;
pub mod parameters;
mod then;
mod when;

use crate::glossary::Definition;
pub use given::{SEED, THEME};
pub use parameters::Reason;
pub use when::SAVE_AND_RESUME;

pub fn all() -> Vec<Definition> {
    let mut all = given::steps();
    all.extend(when::steps());
    all.extend(then::steps());
    all.extend(online::steps());
    all.extend(page::steps());
    all
}

//! The sentences that a scenario can use. They know the `Driver` trait, and no driver.

mod given;
mod online;
mod page;
mod parameters;
mod then;
mod when;

use crate::glossary::Definition;
pub use parameters::Reason;

pub fn all() -> Vec<Definition> {
    let mut all = given::steps();
    all.extend(when::steps());
    all.extend(then::steps());
    all.extend(online::steps());
    all.extend(page::steps());
    all
}

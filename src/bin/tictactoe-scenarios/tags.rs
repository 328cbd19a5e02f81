//! The tags that say what a scenario needs. Any other tag is its author's own.

use anyhow::{Result, bail, ensure};

use crate::drivers::TAGS;

/// Marks what any tic-tac-toe must pass. See `docs/kata.md`.
pub const RULES: &str = "rules";

/// Those that a driver must have.
pub fn needs(tags: &[String]) -> Vec<&str> {
    let tags = tags.iter().map(String::as_str);
    tags.filter(|tag| TAGS.iter().any(|group| group.contains(tag)))
        .collect()
}

/// A slip of one letter would put a scenario on the wrong drivers.
pub fn check_spelling(tag: &str) -> Result<()> {
    let typed = tag.to_lowercase();
    for known in TAGS.concat().into_iter().chain([RULES]) {
        if tag != known && strsim::osa_distance(&typed, known) <= 1 {
            bail!("did you mean @{known}? If @{tag} is a tag of your own, make it less alike");
        }
    }
    Ok(())
}

pub fn check_that_a_driver_fits(tags: &[String]) -> Result<()> {
    let needs = needs(tags);
    let has_all = |group: &&[&str]| needs.iter().all(|tag| group.contains(tag));
    ensure!(
        TAGS.iter().any(has_all),
        "this scenario fits no driver, as none has all of @{}; without a tag it runs on every one",
        needs.join(" @")
    );
    Ok(())
}

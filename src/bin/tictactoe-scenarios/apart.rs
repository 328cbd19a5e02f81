//! Scenarios that are written for one screen. Online, two people are apart unless a step says otherwise.

use crate::driver::Way;
use crate::scenario::Scenario;
use crate::tags;

/// Words of the steps that two people can take at one screen, and cannot when they are apart.
const ONLY_AT_ONE_SCREEN: [&str; 5] = [
    "asks for a hint",
    "asks to undo",
    "tries again",
    "restarts the game",
    "O moves first",
];
/// Words of the steps that seat the players so that they are never apart.
const NEVER_APART: [&str; 2] = ["share a screen", "against the"];
/// Words of the steps that expect a refusal, which may be the very one that being apart brings.
const EXPECTS_A_REFUSAL: [&str; 2] = ["is rejected", "not allowed"];

impl Scenario {
    /// Whether it is written for one screen, and this driver would seat its players apart.
    pub fn means_something_else_on(&self, way: &Way) -> bool {
        let has = |words: &&str| self.steps.iter().any(|step| step.value.contains(words));
        tags::needs(&self.tags).is_empty()
            && way.tags.contains(&"online")
            && ONLY_AT_ONE_SCREEN.iter().any(has)
            && !NEVER_APART.iter().any(has)
            && !EXPECTS_A_REFUSAL.iter().any(has)
    }
}

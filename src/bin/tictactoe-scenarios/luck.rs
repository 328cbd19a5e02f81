//! Scenarios that depend on the seed. One seed gives the same luck only to the drivers that type.

use crate::driver::Way;
use crate::drivers::WAYS;
use crate::scenario::Scenario;

pub const OTHER_LUCK: &str = "it depends on the seed, which gives this driver other luck";

/// How many seeds are compared, for a scenario that names none.
const SEEDS_TO_TRY: u64 = 12;

impl Scenario {
    /// Whether it rests on the computer's luck, and this driver would not repeat that.
    pub fn needs_other_luck_than(&self, way: &Way) -> bool {
        let types = |way: &Way| way.tags.contains(&"typed");
        let Some(typist) = WAYS.iter().find(|it| types(it) && self.fits(it)) else {
            return false;
        };
        if types(way) {
            return false;
        }
        let calls = self.calls().unwrap_or_default();
        let has = |words| calls.iter().any(|it| it.step.value.contains(words));
        if !has("computer") {
            return false;
        }
        if has("seed is") {
            return true;
        }
        let verdict = |seed| {
            let failure = self.run_with_seed(typist, seed).err();
            failure.map(|it| (it.step, it.message))
        };
        let usual = verdict(0);
        (1..SEEDS_TO_TRY).any(|seed| verdict(seed) != usual)
    }
}

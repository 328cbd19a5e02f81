//! Why a scenario is not played, though it was picked.

use crate::driver::Way;
use crate::drivers::join;
use crate::scenario::Scenario;
use crate::tags;

const APART: &str =
    "its two people are apart on this driver; to run it here, have them share a screen";

/// The reason, if this driver has the scenario's tags and still cannot play it.
pub fn on(way: &Way, scenario: &Scenario) -> Option<String> {
    let needs = tags::needs(&scenario.tags);
    let has_the_tags = needs.iter().all(|tag| way.tags.contains(tag));
    // `join` plays only a part of the game, and is not expected to run the rest.
    if !has_the_tags || way.name == join::NAME || scenario.fits(way) {
        return None;
    }
    if scenario.means_something_else_on(way) {
        return Some(APART.to_owned());
    }
    Some("this driver cannot repeat one of its steps".to_owned())
}

/// The reason, when none of the drivers of a run is meant for the scenario.
pub fn everywhere(scenario: &Scenario) -> String {
    match tags::needs(&scenario.tags).join(" @") {
        needs if needs.is_empty() => "no driver of this run can play it".to_owned(),
        needs => format!("no driver of this run can play it, with @{needs}"),
    }
}

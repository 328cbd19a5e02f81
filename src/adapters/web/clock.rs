//! The `clock` event, for a program that has asked to be told how time stands.

use serde_json::json;

use crate::online::host::View;

pub fn clock_event(view: &View) -> String {
    let event = json!({
        "event": "clock",
        "seconds_left": view.time_left.map(|time| time.as_secs_f64()),
        "may_claim": view.may_claim,
        "awaits_opponent": view.awaits_opponent,
        "may_leave": view.may_leave,
    });
    event.to_string()
}

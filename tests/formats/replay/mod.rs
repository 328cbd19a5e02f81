//! Plays a transcript against today's binary, and compares what it says with what was recorded.

mod console;
mod network;

use std::collections::HashMap;

use serde_json::Value;

pub use console::{replay_console, run};
pub use network::replay_network;

/// Tokens and codes differ on every run, so a transcript calls them by names such as `$1`.
/// It does the same for wording, which may change.
type Secrets = HashMap<String, Value>;

fn assert_same(recorded: &str, heard: &Value, secrets: &mut Secrets) {
    let expected: Value = serde_json::from_str(recorded).unwrap();
    assert!(
        is_within(&expected, heard, secrets),
        "recorded {recorded}\n   heard {heard}"
    );
}

/// Whether what was heard is what was recorded, but for fields that have been added.
fn is_within(recorded: &Value, heard: &Value, secrets: &mut Secrets) -> bool {
    match (recorded, heard) {
        (Value::Object(recorded), Value::Object(heard)) => recorded.iter().all(|(field, value)| {
            heard.contains_key(field) && is_within(value, &heard[field], secrets)
        }),
        (Value::Array(recorded), Value::Array(heard)) => {
            let mut pairs = recorded.iter().zip(heard);
            recorded.len() == heard.len()
                && pairs.all(|(recorded, heard)| is_within(recorded, heard, secrets))
        }
        (Value::String(name), Value::String(_)) if name.starts_with('$') => {
            let first_heard = secrets.entry(name.clone()).or_insert(heard.clone());
            first_heard == heard
        }
        _ => recorded == heard,
    }
}

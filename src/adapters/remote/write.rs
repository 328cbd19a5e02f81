//! What is said to the server, as JSON.

use serde_json::{Value, json};

use super::Visit;
use crate::adapters::notation::{action_word, code_text};
use crate::boundaries::Intent;
use crate::online::follow::Outgoing;

/// The message, or `None` if the protocol has no action for it.
pub fn write(outgoing: &Outgoing, visit: &Visit) -> Option<String> {
    let message = match outgoing {
        Outgoing::Pair => pairing(visit),
        Outgoing::Cancel => json!({"action": "cancel"}),
        Outgoing::Intent(intent) => action(intent)?,
        Outgoing::Claim => json!({"action": "claim"}),
        // The server tells a new connection where it stands before it reads anything, but does not
        // say when it has done. So its refusal of this, which changes nothing, marks the end.
        // It also shows that its sender is there, and unlike `here` every server answers it alike.
        Outgoing::CatchUp | Outgoing::Here => json!({}),
    };
    Some(message.to_string())
}

fn action(intent: &Intent) -> Option<Value> {
    let mut message = json!({"action": action_word(intent)?});
    if let Intent::Move(position) = intent {
        message["position"] = position.number().into();
    }
    Some(message)
}

fn pairing(visit: &Visit) -> Value {
    let name = visit.name.as_str();
    if let Some(code) = visit.address.code {
        return json!({"action": "join", "name": name, "code": code_text(code)});
    }
    let size = visit.rules.size();
    json!({
        "action": if visit.invites { "invite" } else { "search" },
        "name": name,
        "size": format!("{}x{}", size.width(), size.height()),
        "win": visit.rules.line_length(),
    })
}

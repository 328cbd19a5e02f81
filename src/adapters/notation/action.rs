//! The word for each intent, on the socket and on the page's buttons.

use crate::boundaries::Intent;

/// The `action` that asks for an intent, if a client can ask for it.
pub fn action_word(intent: &Intent) -> Option<&'static str> {
    match intent {
        Intent::Move(_) => Some("move"),
        Intent::Hint => Some("hint"),
        Intent::Undo => Some("undo"),
        Intent::Retry => Some("retry"),
        Intent::Restart => Some("restart"),
        Intent::Resign => Some("resign"),
        Intent::NextGame => Some("rematch"),
        // The server keeps every game without being asked.
        Intent::Save(_) => None,
        // A client has `resume` for that.
        Intent::ShowBoard => None,
    }
}

/// The intent that this `action` asks for with no other field.
#[cfg(feature = "web")]
pub fn read_action(word: &str) -> Option<Intent> {
    let mut commands = Intent::COMMANDS.iter();
    commands.find(|it| action_word(it) == Some(word)).cloned()
}

//! The key for each intent, and all that the screen says of it.

use crate::boundaries::Intent;
use crate::interactors::Situation;

/// How an intent appears on the full screen.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// What is pressed. A move has no letter: it is made with the cursor, a digit or a click.
    pub letter: Option<char>,
    /// Its line in the list of keys.
    pub help: &'static str,
    /// Its word in the footer, whenever it is allowed.
    pub footer: Option<&'static str>,
    /// What to ask first, if it would end a game in progress.
    pub question: Option<&'static str>,
    /// What to say until it is answered.
    pub meanwhile: Option<&'static str>,
    /// Whether it is dropped if it was pressed before the board could be seen.
    pub needs_a_look: bool,
}

impl Key {
    /// The key for an intent.
    pub fn of(intent: &Intent) -> Self {
        let plain = |letter, help| Self {
            letter,
            help,
            footer: None,
            question: None,
            meanwhile: None,
            needs_a_look: false,
        };
        match intent {
            Intent::Move(_) => Self {
                needs_a_look: true,
                ..plain(None, "play")
            },
            Intent::Hint => Self {
                footer: Some("hint"),
                meanwhile: Some("Looking for a good move…"),
                needs_a_look: true,
                ..plain(Some('t'), "a hint, and why")
            },
            Intent::Undo => Self {
                footer: Some("undo"),
                ..plain(Some('u'), "undo")
            },
            Intent::Retry => Self {
                footer: Some("try again"),
                ..plain(Some('a'), "back to the losing move")
            },
            Intent::Restart => Self {
                footer: Some("restart"),
                question: Some("Restart this game? y/n"),
                ..plain(Some('n'), "restart")
            },
            Intent::Resign => Self {
                footer: Some("resign"),
                question: Some("Resign this game? y/n"),
                ..plain(Some('r'), "resign")
            },
            // The footer offers this under Enter.
            Intent::NextGame => Self {
                meanwhile: Some("Waiting for your opponent to accept…"),
                needs_a_look: true,
                ..plain(Some('n'), "next game, after a result")
            },
            Intent::Save(_) => plain(Some('w'), "save to a file"),
            // The board is always in sight.
            Intent::ShowBoard => plain(None, "show the board"),
        }
    }
}

/// What a letter stands for. Where two intents share it, that is the one that is allowed now.
pub fn intent_for(letter: char, situation: Situation) -> Option<Intent> {
    let has_the_letter = |intent: &Intent| Key::of(intent).letter == Some(letter);
    if let Some(allowed) = situation.allowed().into_iter().find(has_the_letter) {
        return Some(allowed);
    }
    // The core will say why not.
    Intent::COMMANDS
        .iter()
        .find(|it| has_the_letter(it))
        .cloned()
}

//! What goes into the blanks of a step.

use crate::adapters::notation::{LONGEST_LINE, player_label};
use crate::boundaries::Why;
use crate::entities::{Player, Refusal};

/// One word, or anything else in quotes of a kind that it does not hold.
pub fn name(player: &Player) -> String {
    let label = player_label(player);
    if !player.is_person() || label.chars().all(char::is_alphanumeric) {
        label
    } else if label.contains('"') {
        format!("'{label}'")
    } else {
        format!("\"{label}\"")
    }
}

/// Such as `1 game` or `2 games`.
pub fn count(number: u32, thing: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {thing}{ending}")
}

/// The step that types this line again.
pub fn typing(line: &[u8]) -> String {
    if line.len() > LONGEST_LINE {
        return format!("someone types a line of {} characters", LONGEST_LINE + 1);
    }
    let mut text = String::new();
    for chunk in line.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\\' => text.extend(['\\', character]),
                _ if character == ' ' || character.is_alphanumeric() => text.push(character),
                _ if character.is_ascii_punctuation() => text.push(character),
                _ => spell_out(character.to_string().as_bytes(), &mut text),
            }
        }
        spell_out(chunk.invalid(), &mut text);
    }
    format!("someone types \"{text}\"")
}

fn spell_out(bytes: &[u8], text: &mut String) {
    for byte in bytes {
        *text += &format!("\\x{byte:02x}");
    }
}

/// What follows "is told that", for the refusals that a step can name.
pub fn refusal(refusal: Refusal) -> Option<&'static str> {
    Some(match refusal {
        Refusal::Taken => "the cell is taken",
        Refusal::OffBoard => "the move is off the board",
        Refusal::NothingToUndo => "there is nothing to undo",
        Refusal::GameOver => "the game is over",
        Refusal::NotAllowed => "it is not allowed",
        Refusal::Unreadable => "the line is unreadable",
        Refusal::TooLong => "the line is too long",
        _ => return None,
    })
}

/// What follows "because it".
pub fn why(why: Why) -> &'static str {
    match why {
        Why::Win => "wins",
        Why::Block | Why::BlockInVain => "blocks",
        Why::Fork => "makes a fork",
        Why::StopFork => "stops a fork",
        Why::LeadsToWin => "leads to a win",
        Why::HoldsDraw => "keeps the draw",
        Why::DelaysLoss => "holds out longest",
        Why::BestGuess => "is my best guess",
    }
}

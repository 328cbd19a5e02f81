//! The sentences that players read. The core has none; the front ends share these.

pub mod notes;

mod advice;
mod dino;
mod prompts;
mod records;
mod reports;

use crate::entities::Name;
pub use advice::instead;
pub use advice::{hint, how_to_review, oversight, reason, retried, review};
pub use prompts::{NOT_UTF_8, help, line_does_not_fit, near_miss, prompt, refusal};
pub use records::{illegal_move, last_match, not_saved, saved};
pub use reports::{UNDONE, Voice, cell, mistaken_for_the_computer};

/// What someone who gives no name is called.
pub const UNNAMED: &str = "Player";

/// Text from outside, made safe to print: a control character is spelled out, not obeyed.
pub fn printable(text: &str) -> String {
    let spell = |c: char| match Name::is_control(c) && c != '\n' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn what_would_steer_or_reorder_a_terminal_is_spelled_out() {
        let spelled = printable("Zoë\u{1b}\u{9b}\u{202e}\u{2067}\n");
        assert_eq!(spelled, "Zoë\\u{1b}\\u{9b}\\u{202e}\\u{2067}\n");
    }
}

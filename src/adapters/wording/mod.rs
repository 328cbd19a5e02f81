//! The sentences that players read. The core has none; the front ends share these.

pub mod notes;

mod advice;
mod dino;
mod prompts;
mod records;
mod reports;

#[cfg(feature = "web")]
pub use advice::instead;
pub use advice::{hint, oversight, reason, review};
pub use prompts::{help, line_does_not_fit, near_miss, prompt, refusal};
pub use records::{illegal_move, last_match, not_saved, saved};
pub use reports::{UNDONE, Voice, cell, mistaken_for_the_computer, online};

/// Text from outside, made safe to print: a control character is spelled out, not obeyed.
pub fn printable(text: &str) -> String {
    let spell = |c: char| match c.is_control() && c != '\n' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(spell).collect()
}

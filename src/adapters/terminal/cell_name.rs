//! Typing a cell's name, such as `h8`. Its letter may be a key too, so only a digit shows what is meant.

use ratatui::crossterm::event::KeyCode;

use crate::adapters::notation::{column_letter, read_position};
use crate::entities::{Position, Refusal, Size};

/// Longer than any name, so that holding a digit down does not fill the screen.
const LONGEST: usize = 5;

/// What has been typed since the last key that cannot be part of a name.
#[derive(Clone, Debug, Default)]
pub struct CellName(String);

impl CellName {
    /// Takes in a key. Returns whether it was a digit, which then means nothing else.
    pub fn press(&mut self, key: KeyCode) -> bool {
        match key.as_char() {
            Some(digit @ '0'..='9') => {
                if self.0.len() < LONGEST {
                    self.0.push(digit);
                }
                return true;
            }
            Some(letter) if letter.is_ascii_alphabetic() => {
                self.0 = letter.to_ascii_lowercase().to_string();
            }
            _ => self.0.clear(),
        }
        false
    }

    /// The cell that has been named, or why it is none. `None` until there is a digit.
    pub fn cell(&self, size: Size) -> Option<Result<Position, Refusal>> {
        let has_a_digit = self.0.ends_with(|last: char| last.is_ascii_digit());
        has_a_digit.then(|| read_position(&self.0, size))
    }

    /// Whether all that has been typed is the letter of one of this board's columns.
    pub fn is_a_column(&self, size: Size) -> bool {
        (1..=size.width()).any(|column| self.0 == column_letter(column).to_string())
    }
}

//! The text of one game, without its variations.
//!
//! The parser builds a tree that is as deep as the text nests, which a file could make too deep for
//! the stack. So it is handed one game at a time, with no nesting left.

use anyhow::{Result, bail, ensure};

/// The parser needs far more memory for a value than the file does.
const MOST_VALUES: usize = 250_000;

/// Reads to the end of one game. Its main line takes the first branch each time, so it is all that
/// comes before the first closing bracket.
pub fn main_line(text: &mut impl Iterator<Item = char>) -> Result<String> {
    let (mut line, mut depth, mut is_main) = (String::new(), 0_usize, true);
    let mut values = 0;
    while let Some(next) = text.next() {
        match next {
            '(' | ')' | ';' => ensure!(
                line.is_empty() || line.ends_with(']'),
                "a property has no value in square brackets"
            ),
            '[' if is_main => {
                values += 1;
                ensure!(
                    values <= MOST_VALUES,
                    "it has more than {MOST_VALUES} values; save it without its notes"
                );
                line += &value(text);
            }
            '[' => drop(value(text)),
            _ if is_main && !next.is_whitespace() => line.push(next),
            _ => {}
        }
        match (next, depth) {
            (')', 1) => return Ok(line),
            (')', _) => (depth, is_main) = (depth - 1, false),
            ('(', _) => depth += 1,
            _ => {}
        }
    }
    bail!("the file ends before the game's closing bracket; it may have been cut short")
}

/// Reads the rest of a value, and gives it back in its square brackets.
fn value(text: &mut impl Iterator<Item = char>) -> String {
    let mut value = String::from('[');
    while let Some(next) = text.next() {
        value.push(next);
        match next {
            '\\' => value.extend(text.next()),
            ']' => break,
            _ => {}
        }
    }
    value
}

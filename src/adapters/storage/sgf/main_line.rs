//! The text of one game, without its variations.
//!
//! The parser builds a tree that is as deep as the text nests, which a file could make too deep for
//! the stack. So it is handed one game at a time, with no nesting left.

use std::iter::from_fn;

use anyhow::{Result, ensure};

/// The parser needs far more memory for a value than the file does.
const MOST_VALUES: usize = 250_000;

/// Reads to the end of one game. Its main line takes the first branch each time, so it is all that
/// comes before the first closing bracket. It is `None` if the text ends before the game does.
pub fn main_line(text: &mut impl Iterator<Item = char>) -> Result<Option<String>> {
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
            (')', 1) => return Ok(Some(line)),
            (')', _) => (depth, is_main) = (depth - 1, false),
            ('(', _) => depth += 1,
            _ => {}
        }
    }
    Ok(None)
}

/// Reads to the end of one game, whatever is in it. False if the text ends first.
pub fn skip_game(text: &mut impl Iterator<Item = char>) -> bool {
    let mut depth = 0_usize;
    while let Some(next) = text.next() {
        match next {
            '[' => drop(value(text)),
            '(' => depth += 1,
            ')' if depth <= 1 => return true,
            ')' => depth -= 1,
            _ => {}
        }
    }
    false
}

/// Each value of a main line in its square brackets, after the name that stands before it.
pub fn named_values(main_line: &str) -> impl Iterator<Item = (String, String)> {
    let mut text = main_line.chars();
    from_fn(move || {
        if text.as_str().is_empty() {
            return None;
        }
        let name = text.by_ref().take_while(|&next| next != '[').collect();
        Some((name, value(&mut text)))
    })
}

/// Whether a value has run on over the next property, as the name has in `PB[黒;B[aa]`.
pub fn has_lost_a_bracket(main_line: &str) -> bool {
    named_values(main_line).any(|(_, value)| ends_with_a_property(&value[1..]))
}

/// Only a character outside ASCII can have taken the bracket, or left a backslash before it.
fn ends_with_a_property(value: &str) -> bool {
    let Some((before, inner_value)) = value.rsplit_once('[') else {
        return false;
    };
    let before = before.trim_end();
    let before_name = before.trim_end_matches(|it: char| it.is_ascii_uppercase());
    let own_text = before_name.trim_end_matches([';', '(', ')', ' ', '\t', '\r', '\n']);
    let own_text = own_text.strip_suffix(r"\]").unwrap_or(own_text);
    let is_quoted = inner_value.contains(r"\]");
    before_name != before && !is_quoted && own_text.ends_with(|it: char| !it.is_ascii())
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

//! Finds each game in a text, and leaves out its variations.
//!
//! The parser wants nothing but games, and builds a tree that is as deep as the text nests, which a
//! file could make too deep for the stack. So it is handed one game at a time, with no nesting left.

use std::iter::from_fn;

use anyhow::{Result, bail, ensure};

/// For each game, the properties along its main line, run together. Text around the games is skipped.
pub fn main_lines(mut text: &str) -> impl Iterator<Item = Result<String>> {
    from_fn(move || {
        let mut brackets = text.match_indices('(');
        let (start, _) = brackets.find(|&(at, _)| starts_a_game(&text[at + 1..]))?;
        let mut rest = text[start..].chars();
        let line = main_line(&mut rest);
        text = rest.as_str();
        Some(line)
    })
}

/// A game starts with `(;` and the name of a property. A bracket in a sentence does not.
fn starts_a_game(after_bracket: &str) -> bool {
    let node = after_bracket.trim_start().strip_prefix(';');
    node.is_some_and(|node| node.trim_start().starts_with(char::is_alphabetic))
}

/// Reads to the end of one game. Its main line takes the first branch each time, so it is all that
/// comes before the first closing bracket.
fn main_line(text: &mut impl Iterator<Item = char>) -> Result<String> {
    let (mut line, mut depth, mut is_main) = (String::new(), 0_usize, true);
    while let Some(next) = text.next() {
        match next {
            '(' | ')' | ';' => ensure!(
                line.is_empty() || line.ends_with(']'),
                "a property has no value in square brackets"
            ),
            '[' if is_main => line += &value(text),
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

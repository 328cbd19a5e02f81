//! Makes a failed test's message short enough to read, and the same on every run.

use std::path::Path;

use super::difference::{abridge, explain};

pub fn tidy(message: &str) -> String {
    let lines = Vec::from_iter(message.lines().filter_map(without_noise));
    let text = fold(&lines);
    let mut paragraphs = Vec::from_iter(text.trim_matches('\n').split("\n\n"));
    // `proptest` repeats its panic for each input that it tries while shrinking.
    paragraphs.dedup();
    let text = paragraphs.join("\n\n");
    let lines = text.lines().map(abridge).chain(explain(&text));
    Vec::from_iter(lines).join("\n")
}

/// Drops thread numbers, places in other crates, and advice that does not apply here.
fn without_noise(line: &str) -> Option<String> {
    match line.split_once(" panicked at ") {
        Some((_, place)) if Path::new(place).is_absolute() => None,
        Some((_, place)) => Some(format!("panicked at {}", place.replace('\\', "/"))),
        None if line.starts_with("note: run with `RUST_BACKTRACE") => None,
        None => Some(line.to_owned()),
    }
}

/// `{:#?}` takes a hundred lines over a game. This leaves one line for each outermost field.
fn fold(lines: &[String]) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for line in lines {
        if depth > 1 {
            let part = line.trim_start();
            if part.starts_with([')', ']', '}']) && text.ends_with(',') {
                text.pop();
            }
            if !text.ends_with(['(', '[']) && !part.starts_with([')', ']']) {
                text.push(' ');
            }
            text += part;
        } else {
            text = text + "\n" + line;
        }
        depth -= usize::from(depth > 0 && line.trim_start().starts_with([')', ']', '}']));
        depth += usize::from(line.ends_with(['(', '[', '{']));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_outermost_field_gets_one_line() {
        let value = (Some(1..2), [Some('X'), None]);
        let folded = "(\n    Some(1..2),\n    [Some('X'), None],\n)";
        assert_eq!(tidy(&format!("{value:#?}")), folded);
    }

    #[test]
    fn a_repeated_panic_is_shown_once_without_its_thread() {
        let panic = "\nthread 'a' (71) panicked at src/lib.rs:3:5:\nno line\n";
        assert_eq!(
            tidy(&panic.repeat(3)),
            "panicked at src/lib.rs:3:5:\nno line"
        );
    }
}

//! Slips in a record that was written by hand. Each leaves valid SGF, in which a move is missing.

use super::main_line::named_values;

/// What is wrong, given a game's main line and the bytes that follow the game.
pub fn slip(main_line: &str, after: &[u8]) -> Option<&'static str> {
    for (name, value) in named_values(main_line) {
        if name == "b" || name == "w" {
            return Some("a move has a small letter; write B or W before its square bracket");
        }
        if ends_in_a_move(&value) {
            return Some("a move is inside the name or note before it, which needs a ] at its end");
        }
    }
    let after = after.trim_ascii_start();
    if after.starts_with(b";B[") || after.starts_with(b";W[") {
        return Some("it has moves after its closing bracket; take that ) out");
    }
    None
}

/// As in `[Red;B[bb]`. A move that is only quoted there has a backslash before its `]`.
fn ends_in_a_move(value: &str) -> bool {
    matches!(
        value.as_bytes(),
        [.., b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']']
    )
}

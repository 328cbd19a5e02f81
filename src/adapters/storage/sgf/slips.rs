//! Slips in a record that was written by hand. Each leaves valid SGF, in which a move or a game is missing.

use super::main_line::named_values;

/// What is wrong, given a game's main line and the bytes that follow the game.
pub fn slip(main_line: &str, after: &[u8]) -> Option<&'static str> {
    for (name, value) in named_values(main_line) {
        if name == "b" || name == "w" {
            return Some("a move has a small letter; write B or W before its square bracket");
        }
        if ends_in_the_start_of_a_game(&value) {
            return Some(
                "it is cut short, and another game begins inside it; put ]) between the two",
            );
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

/// Whether text that is outside every game has a game in it, which must have lost its `(;`.
pub fn hides_a_game(text: &[u8]) -> bool {
    has_a_root_property(text) && text.windows(3).any(|it| it == b";B[" || it == b";W[")
}

/// Whether this text has a property that only the first node of a game can have.
pub fn has_a_root_property(text: &[u8]) -> bool {
    let is_one = |name: &[u8]| matches!(name, b"FF[" | b"GM[" | b"SZ[");
    text.windows(3).any(is_one)
}

/// As in `[a note(;FF[4]`.
fn ends_in_the_start_of_a_game(value: &str) -> bool {
    value
        .rsplit_once("(;")
        .is_some_and(|(_, end)| has_a_root_property(end.as_bytes()) && !end.contains('\\'))
}

/// As in `[Red;B[bb]`. A move that is only quoted there has a backslash before its `]`.
fn ends_in_a_move(value: &str) -> bool {
    matches!(
        value.as_bytes(),
        [.., b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']']
    )
}

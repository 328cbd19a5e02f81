//! Undoes what keyboards, editors and spreadsheets do to a short answer.

const WRAPPERS: [(char, char); 6] = [
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('(', ')'),
    ('[', ']'),
];

/// The text without space, byte-order marks or zero-width spaces at either end.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// The text trimmed, in lower case, in ordinary width, and out of its quotes or brackets.
pub fn tidy(text: &str) -> String {
    let plain: String = text
        .chars()
        .map(|c| narrow(c).to_ascii_lowercase())
        .collect();
    let mut text = trim(&plain);
    for (open, close) in WRAPPERS {
        if let Some(inner) = text
            .strip_prefix(open)
            .and_then(|rest| rest.strip_suffix(close))
        {
            text = trim(inner);
        }
    }
    text.to_owned()
}

/// East Asian keyboards type a full-width copy of ASCII, which lies at a fixed distance from it.
fn narrow(character: char) -> char {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - DISTANCE).unwrap_or(character),
        _ => character,
    }
}

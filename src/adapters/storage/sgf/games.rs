//! Finds each game among the bytes of a file, and decodes it as its `CA` says.
//!
//! Each game has an encoding of its own: a resumed file has another program's games, and then ours.

use std::borrow::Cow;
use std::iter::from_fn;

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::main_line::main_line;
use crate::adapters::wording::printable;

/// The most bytes that are looked at for the name of an encoding.
const LONGEST_LABEL: usize = 40;

/// One game of a file.
pub struct GameText<'a> {
    /// As the file has it.
    pub bytes: &'a [u8],
    /// The properties along its main line, run together.
    pub main_line: String,
}

/// The same bytes, or as UTF-8 if they were UTF-16 with a byte-order mark, as Windows can save.
pub fn without_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != UTF_8 => {
            let (text, _) = encoding.decode_without_bom_handling(bytes);
            Cow::Owned(text.into_owned().into_bytes())
        }
        _ => Cow::Borrowed(bytes),
    }
}

/// The games of a file that is not UTF-16. Text around them is skipped.
pub fn games(mut bytes: &[u8]) -> impl Iterator<Item = Result<GameText<'_>>> {
    // An editor that saves a file again adds a byte-order mark, and leaves the old `CA`.
    let heeds_labels = Encoding::for_bom(bytes).is_none();
    let mut encoding = UTF_8;
    from_fn(move || {
        bytes = &bytes[start_of_a_game(bytes)?..];
        if heeds_labels && let Some(label) = label(bytes) {
            match named(label) {
                Ok(named) => encoding = named,
                Err(unknown) => return Some(Err(unknown)),
            }
        }
        Some(first_game(bytes, encoding).inspect(|game| bytes = &bytes[game.bytes.len()..]))
    })
}

/// A game starts with `(;` and the name of a property. A bracket in a sentence does not.
fn start_of_a_game(bytes: &[u8]) -> Option<usize> {
    places_of(b'(', bytes).find(|&at| {
        let node = bytes[at + 1..].trim_ascii_start().strip_prefix(b";");
        node.and_then(|node| node.trim_ascii_start().first())
            .is_some_and(u8::is_ascii_alphabetic)
    })
}

/// The value of `CA` in the game that these bytes start with. It must be found before decoding.
fn label(game: &[u8]) -> Option<&[u8]> {
    let end = start_of_a_game(&game[1..]).map_or(game.len(), |next| next + 1);
    places_of(b'C', &game[..end]).find_map(|at| {
        let after_name = game[at..].strip_prefix(b"CA")?;
        let value = after_name.trim_ascii_start().strip_prefix(b"[")?;
        let length = value
            .iter()
            .take(LONGEST_LABEL)
            .position(|&it| it == b']')?;
        let label = value[..length].trim_ascii();
        let is_a_property = matches!(game[..at].trim_ascii_end().last(), Some(b';' | b']'));
        // Inside a comment, the closing bracket would have a backslash.
        (is_a_property && !label.is_empty() && !label.ends_with(b"\\")).then_some(label)
    })
}

fn places_of(byte: u8, bytes: &[u8]) -> impl Iterator<Item = usize> {
    (0..bytes.len()).filter(move |&at| bytes[at] == byte)
}

fn named(label: &[u8]) -> Result<&'static Encoding> {
    // The label has just been read as ASCII, so the file is in no encoding that changes ASCII.
    let encoding = Encoding::for_label(label).filter(|it| it.is_ascii_compatible());
    encoding.with_context(|| {
        let label = printable(&String::from_utf8_lossy(label).replace('\n', " "));
        format!(
            "CA[{label}] is no encoding that can be read; give its usual name, such as Shift_JIS \
             or EUC-KR, or save the file as UTF-8, with CA[UTF-8]"
        )
    })
}

fn first_game<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<GameText<'a>> {
    // `)` is never part of another character. So the pieces can be decoded one by one, as far as
    // the bracket that ends the game.
    let mut length = 0;
    let mut text = bytes
        .split_inclusive(|&byte| byte == b')')
        .flat_map(|piece| {
            length += piece.len();
            decoded(piece, encoding)
        });
    let main_line = main_line(&mut text)?;
    let bytes = &bytes[..length];
    Ok(GameText { bytes, main_line })
}

fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Vec<char> {
    if encoding != UTF_8 && encoding != WINDOWS_1252 {
        return encoding
            .decode_without_bom_handling(bytes)
            .0
            .chars()
            .collect();
    }
    // SGF's default is Latin-1, but most programs write UTF-8, and editors turn one into the other.
    let mut text = Vec::new();
    for chunk in bytes.utf8_chunks() {
        text.extend(chunk.valid().chars());
        text.extend(
            WINDOWS_1252
                .decode_without_bom_handling(chunk.invalid())
                .0
                .chars(),
        );
    }
    text
}

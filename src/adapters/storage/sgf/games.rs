//! Finds each game among the bytes of a file, and decodes it.

use std::iter::from_fn;

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8};

use super::encoding::{Label, WAY_OUT, encoding_of};
use super::main_line::{has_lost_a_bracket, main_line, skip_game};

/// One game of a file, before it is decoded.
pub struct GameBytes<'a> {
    pub bytes: &'a [u8],
    pub label: Option<Label<'a>>,
    /// Where in the file it ends.
    pub end: usize,
    /// The rest of the file.
    pub after: &'a [u8],
}

/// The games of a file that is not UTF-16. Text around them is skipped.
pub fn games(file: &[u8]) -> impl Iterator<Item = GameBytes<'_>> {
    let mut end = 0;
    from_fn(move || {
        let start = end + start_of_a_game(&file[end..])?;
        let rest = &file[start..];
        let next_branch = start_of_a_game(&rest[1..]).map_or(rest.len(), |at| at + 1);
        let label = Label::find(&rest[..next_branch]);
        let named = label.and_then(|it| it.encoding().ok());
        end = start + length(rest, named.unwrap_or(UTF_8));
        Some(GameBytes {
            bytes: &file[start..end],
            label,
            end,
            after: &file[end..],
        })
    })
}

impl GameBytes<'_> {
    /// The properties along its main line, run together, or `None` if the game is cut short.
    pub fn main_line(&self) -> Result<Option<String>> {
        let encoding = encoding_of(self.bytes, self.label)?;
        let (text, _) = encoding.decode_without_bom_handling(self.bytes);
        let mut rest = text.chars();
        let line = main_line(&mut rest);
        if encoding == UTF_8 {
            return line;
        }
        // In Shift_JIS, GBK and Big5, the second byte of a character can be that of `]` or `\`.
        // So the wrong encoding can move the end of a value, and hide a move inside it.
        let is_sound = match &line {
            Ok(Some(line)) => {
                !has_lost_a_bracket(line) && start_of_a_game(rest.as_str().as_bytes()).is_none()
            }
            Ok(None) => !self.bytes.trim_ascii_end().ends_with(b")"),
            Err(fault) => bail!(
                "read as {}, {fault}; if that is the wrong encoding, {WAY_OUT}",
                encoding.name()
            ),
        };
        if !is_sound {
            bail!(
                "read as {}, it would lose a move or a name; {WAY_OUT}",
                encoding.name()
            );
        }
        line
    }
}

/// A game starts with `(;` and the name of a property. A bracket in a sentence does not.
fn start_of_a_game(bytes: &[u8]) -> Option<usize> {
    let mut brackets = (0..bytes.len()).filter(|&at| bytes[at] == b'(');
    brackets.find(|&at| match bytes[at + 1..].trim_ascii_start() {
        [b';', node @ ..] => node
            .trim_ascii_start()
            .first()
            .is_none_or(u8::is_ascii_alphabetic),
        // A file may be cut short straight after the bracket.
        after => after.is_empty() && bytes[..at].trim_ascii().is_empty(),
    })
}

/// How many of these bytes belong to the game that they start with.
fn length(bytes: &[u8], named: &'static Encoding) -> usize {
    // `)` is never part of another character. So the search can go piece by piece, and need not
    // look at the rest of the file.
    let mut length = 0;
    let pieces = bytes.split_inclusive(|&byte| byte == b')');
    skip_game(&mut pieces.flat_map(|piece| {
        length += piece.len();
        match str::from_utf8(piece) {
            Ok(text) => Vec::from_iter(text.chars()),
            Err(_) => Vec::from_iter(named.decode_without_bom_handling(piece).0.chars()),
        }
    }));
    length
}

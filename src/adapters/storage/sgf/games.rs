//! Finds each game among the bytes of a file, and decodes it.

use std::iter::from_fn;
use std::ops::Range;

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8};

use super::encoding::{Label, WAY_OUT, encoding_of};
use super::main_line::{has_lost_a_bracket, main_line, skip_game};
use super::slips::has_a_root_property;

/// One game of a file, before it is decoded.
pub struct GameBytes<'a> {
    pub bytes: &'a [u8],
    pub label: Option<Label<'a>>,
    /// Where in the file it ends.
    pub end: usize,
    /// The text between it and the next game.
    pub after: &'a [u8],
    is_closed: bool,
}

/// The games of a file that is not UTF-16. Text around them is skipped.
pub fn games(file: &[u8]) -> impl Iterator<Item = GameBytes<'_>> {
    trees(file, 0).flat_map(move |tree| {
        // A game that is never closed has taken in all the later ones, as if they were its branches.
        let (whole, parts) = if tree.is_closed {
            (Some(tree), Vec::new())
        } else {
            (None, split_at_roots(file, tree.end - tree.bytes.len()))
        };
        let in_part = move |part: Range<usize>| trees(&file[..part.end], part.start);
        whole.into_iter().chain(parts.into_iter().flat_map(in_part))
    })
}

/// The text before the first game.
pub fn preface(bytes: &[u8]) -> &[u8] {
    &bytes[..start_of_a_game(bytes).unwrap_or(bytes.len())]
}

/// Each pair of outer brackets from this place on.
fn trees(file: &[u8], mut end: usize) -> impl Iterator<Item = GameBytes<'_>> {
    from_fn(move || {
        let start = end + start_of_a_game(&file[end..])?;
        let rest = &file[start..];
        let next_branch = start_of_a_game(&rest[1..]).map_or(rest.len(), |at| at + 1);
        let label = Label::find(&rest[..next_branch]);
        let named = label.and_then(|it| it.encoding().ok());
        let length = length(rest, named.unwrap_or(UTF_8));
        end = length.map_or(file.len(), |length| start + length);
        Some(GameBytes {
            bytes: &file[start..end],
            label,
            end,
            after: preface(&file[end..]),
            is_closed: length.is_some(),
        })
    })
}

/// The rest of a file, divided before each branch that begins as only a game can.
fn split_at_roots(file: &[u8], start: usize) -> Vec<Range<usize>> {
    let mut cuts = vec![start];
    let mut branch = start;
    while let Some(distance) = start_of_a_game(&file[branch + 1..]) {
        branch += distance + 1;
        let mut nodes = file[branch..].split(|&byte| byte == b';');
        if nodes.nth(1).is_some_and(has_a_root_property) {
            cuts.push(branch);
        }
    }
    cuts.push(file.len());
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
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

/// How many of these bytes belong to the game that they start with, if it is ever closed.
fn length(bytes: &[u8], named: &'static Encoding) -> Option<usize> {
    // `)` is never part of another character. So the search can go piece by piece, and need not
    // look at the rest of the file.
    let mut length = 0;
    let pieces = bytes.split_inclusive(|&byte| byte == b')');
    let is_closed = skip_game(&mut pieces.flat_map(|piece| {
        length += piece.len();
        match str::from_utf8(piece) {
            Ok(text) => Vec::from_iter(text.chars()),
            Err(_) => Vec::from_iter(named.decode_without_bom_handling(piece).0.chars()),
        }
    }));
    is_closed.then_some(length)
}

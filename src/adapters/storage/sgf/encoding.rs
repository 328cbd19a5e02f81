//! Which encoding a game is in. Each has its own: a resumed file has another program's games, and then ours.

use std::borrow::Cow;

use anyhow::{Context, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::adapters::wording::printable;

/// The most bytes that are looked at for the name of an encoding.
const LONGEST_LABEL: usize = 40;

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

/// The value of a game's `CA`, which names its encoding.
#[derive(Clone, Copy)]
pub struct Label<'a>(&'a [u8]);

impl<'a> Label<'a> {
    /// Looks among bytes, because the label is needed before they can be decoded.
    pub fn find(game: &'a [u8]) -> Option<Self> {
        (0..game.len()).find_map(|at| {
            let after_name = game[at..].strip_prefix(b"CA")?;
            let value = after_name.trim_ascii_start().strip_prefix(b"[")?;
            let length = value
                .iter()
                .take(LONGEST_LABEL)
                .position(|&it| it == b']')?;
            let label = value[..length].trim_ascii();
            let is_a_property = matches!(game[..at].trim_ascii_end().last(), Some(b';' | b']'));
            // Inside a comment, the closing bracket would have a backslash.
            (is_a_property && !label.is_empty() && !label.ends_with(b"\\")).then_some(Self(label))
        })
    }

    pub fn encoding(self) -> Result<&'static Encoding> {
        // The label has just been read as ASCII, so the file is in no encoding that changes ASCII.
        let encoding = Encoding::for_label(self.0).filter(|it| it.is_ascii_compatible());
        encoding.with_context(|| {
            let label = printable(&String::from_utf8_lossy(self.0).replace('\n', " "));
            format!("CA[{label}] is no encoding that can be read; {WAY_OUT}")
        })
    }
}

/// What to do about a game that cannot be decoded.
pub const WAY_OUT: &str = "name its encoding after the game's first \"(;\", as in CA[Shift_JIS], \
    CA[gb2312] or CA[windows-1252], or save the file as UTF-8";

/// Sound UTF-8 is UTF-8, because an editor that converts a file leaves the old label in it.
pub fn encoding_of(game: &[u8], label: Option<Label>) -> Result<&'static Encoding> {
    if str::from_utf8(game).is_ok() {
        return Ok(UTF_8);
    }
    match label.map(Label::encoding).transpose()? {
        Some(named) if named != UTF_8 => Ok(named),
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(game, true);
            Ok(detector.guess(None, Utf8Detection::Deny))
        }
    }
}

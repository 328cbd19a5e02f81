//! Typed or piped bytes, as lines of text.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

use crate::adapters::notation::LONGEST_LINE;

/// Enough of a line to tell that it is too long.
const KEPT: usize = LONGEST_LINE + 1;
/// The most bytes that are decoded at once.
const CHUNK: usize = 8192;
/// In UTF-16 a line end has a zero byte, which falls in the line before it or in the one after.
const LINES_THAT_SHOW_UTF_16: usize = 2;

const UNMARKED_UTF_16: &str = "it has zero bytes, like UTF-16 without a byte-order mark. \
    Save it as UTF-8, or as UTF-16 with the mark";

/// The lines of a reader as UTF-8 bytes. The rest of an overlong line is skipped, never held.
///
/// The input is UTF-8, or UTF-16 with a byte-order mark. CR, LF and CRLF each end a line. Nothing
/// past a line's end is waited for, so a program can send one line and wait for the answer.
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    decoder: Decoder,
    /// Decoded, and not yet part of a line.
    text: VecDeque<u8>,
    /// A terminal reports the end of input only once, so it must not be read again.
    has_ended: bool,
    last_line_ended_in_cr: bool,
    lines_read: usize,
}

impl<R: BufRead> Lines<R> {
    /// Reads nothing until the first line is asked for.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            decoder: UTF_8.new_decoder(),
            text: VecDeque::new(),
            has_ended: false,
            last_line_ended_in_cr: false,
            lines_read: 0,
        }
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.last_line_ended_in_cr {
            self.skip_the_rest_of_crlf()?;
        }
        let mut line = Vec::new();
        while self.wait_for_text()? {
            let end = self.text.iter().position(|&it| it == b'\n' || it == b'\r');
            let piece = self.text.drain(..end.unwrap_or(self.text.len()));
            line.extend(piece.take(KEPT - line.len()));
            if let Some(ending) = self.text.pop_front() {
                self.last_line_ended_in_cr = ending == b'\r';
                return Ok(Some(line));
            }
        }
        Ok(if line.is_empty() { None } else { Some(line) })
    }

    /// On Windows, a program that writes CRLF in text mode doubles the CR. That is one line end too.
    fn skip_the_rest_of_crlf(&mut self) -> io::Result<()> {
        self.wait_for_text()?;
        let length = match self.text.make_contiguous() {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => 0,
        };
        self.text.drain(..length);
        Ok(())
    }

    /// False at the end of input.
    fn wait_for_text(&mut self) -> io::Result<bool> {
        while self.text.is_empty() && !self.has_ended {
            let bytes = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                bytes => bytes?,
            };
            self.has_ended = bytes.is_empty();
            let mut text = String::with_capacity(CHUNK);
            let (_, used, _) = self
                .decoder
                .decode_to_string(bytes, &mut text, self.has_ended);
            self.reader.consume(used);
            self.text = text.into_bytes().into();
        }
        Ok(!self.text.is_empty())
    }

    /// Later in the input, a zero byte only makes its own line unreadable.
    fn refuse_unmarked_utf_16(&mut self, line: Vec<u8>) -> io::Result<Vec<u8>> {
        self.lines_read += 1;
        if self.lines_read <= LINES_THAT_SHOW_UTF_16 && line.contains(&0) {
            return Err(io::Error::new(ErrorKind::InvalidData, UNMARKED_UTF_16));
        }
        Ok(line)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line().transpose()?;
        Some(line.and_then(|line| self.refuse_unmarked_utf_16(line)))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use rstest::rstest;

    use super::*;

    fn lines_of(reader: impl BufRead) -> Vec<String> {
        let lines = Lines::new(reader).map(|line| String::from_utf8(line.unwrap()).unwrap());
        lines.collect()
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    /// A program that waits for an answer before it sends any more.
    struct Waiting;

    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would wait for ever")
        }
    }

    #[rstest]
    #[case::unix("Red\n\n5\n")]
    #[case::windows("Red\r\n\r\n5\r\n")]
    #[case::classic_mac("Red\r\r5\r")]
    #[case::mixed("Red\r\n\r5\n")]
    #[case::doubled_cr("Red\r\r\n\r\r\n5\r\r\n")]
    #[case::no_final_newline("Red\n\n5")]
    #[case::marked("\u{feff}Red\n\n5")]
    fn lines_come_without_their_endings(#[case] text: &str) {
        assert_eq!(lines_of(text.as_bytes()), ["Red", "", "5"]);
    }

    #[rstest]
    fn a_line_is_given_without_waiting_for_more(
        #[values("", "5")] text: &str,
        #[values("\n", "\r\n", "\r")] ending: &str,
    ) {
        let sent = format!("{text}{ending}");
        let mut lines = Lines::new(BufReader::new(sent.as_bytes().chain(Waiting)));
        assert_eq!(lines.next().unwrap().unwrap(), text.as_bytes());
    }

    #[rstest]
    fn utf16_reads_as_the_same_text_in_pieces_of_any_size(
        #[values(u16::to_le_bytes, u16::to_be_bytes)] bytes: fn(u16) -> [u8; 2],
        #[values("\n", "\r\n", "\r")] ending: &str,
        #[values(1, 100)] piece: usize,
    ) {
        // One byte of 上 is a line feed, and must not end the line.
        let saved = utf16(&format!("\u{feff}Red 上🦖{ending}5{ending}"), bytes);
        let reader = BufReader::with_capacity(piece, saved.as_slice());
        assert_eq!(lines_of(reader), ["Red 上🦖", "5"]);
    }

    #[rstest]
    fn utf16_without_its_mark_is_refused_by_name(
        #[values(u16::to_le_bytes, u16::to_be_bytes)] bytes: fn(u16) -> [u8; 2],
        #[values("Red\n5\n", "龍\r\n5\r\n", "5")] text: &str,
    ) {
        let error = Lines::new(utf16(text, bytes).as_slice()).find_map(Result::err);
        assert!(error.unwrap().to_string().contains("UTF-16"));
    }

    #[test]
    fn bytes_that_are_not_text_spoil_only_their_own_line() {
        let lines = lines_of(b"R\xe9d\n5\n\0\n1".as_slice());
        assert_eq!(lines, ["R\u{fffd}d", "5", "\0", "1"]);
    }

    #[rstest]
    #[case::at_the_limit(LONGEST_LINE, LONGEST_LINE)]
    #[case::far_past_it(100_000, LONGEST_LINE + 1)]
    fn a_line_is_cut_just_past_the_limit_and_the_next_is_intact(
        #[case] length: usize,
        #[case] kept: usize,
    ) {
        let text = format!("{}\r\n5", "7".repeat(length));
        assert_eq!(lines_of(text.as_bytes()), [&"7".repeat(kept), "5"]);
    }
}

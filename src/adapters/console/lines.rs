use std::io::{self, BufRead, ErrorKind, Read};

use crate::adapters::notation::LONGEST_LINE;

/// Enough of a line to tell that it is too long, even after a carriage return is taken off.
const KEPT: usize = LONGEST_LINE + 2;

/// The lines of a reader as UTF-8 bytes. The rest of an overlong line is skipped, never held.
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// With the byte that ends a line.
    Utf8(u8),
    /// What Windows PowerShell saves. The function puts two bytes in their order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// UTF-16 gives itself away: it has a zero byte beside each ASCII character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, rest @ ..] if rest.contains(&0) => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] if rest.contains(&0) => Self::Utf16(u16::from_be_bytes),
            [1..=255, 0, 1..=255, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0, 1..=255, 0, 1..=255, ..] => Self::Utf16(u16::from_be_bytes),
            // Some spreadsheets on a Mac end each line with a carriage return alone.
            _ if !start.contains(&b'\n') && start.split(|&byte| byte == b'\r').count() > 2 => {
                Self::Utf8(b'\r')
            }
            _ => Self::Utf8(b'\n'),
        }
    }
}

impl<R: BufRead> Lines<R> {
    /// Reads nothing until the first line is asked for.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            encoding: None,
        }
    }

    /// The next line with its ending, or no bytes at the end of input.
    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => match self.reader.fill_buf()? {
                // A terminal reports the end of input only once, so it must not be read again.
                [] => return Ok(Vec::new()),
                start => *self.encoding.insert(Encoding::of(start)),
            },
        };
        match encoding {
            Encoding::Utf8(ending) => self.read_utf8(ending),
            Encoding::Utf16(unit_of) => self.read_utf16(unit_of),
        }
    }

    fn read_utf8(&mut self, ending: u8) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        (&mut self.reader)
            .take(KEPT as u64)
            .read_until(ending, &mut line)?;
        if line.len() == KEPT && !line.ends_with(&[ending]) {
            self.reader.skip_until(ending)?;
        }
        Ok(line)
    }

    fn read_utf16(&mut self, unit_of: fn([u8; 2]) -> u16) -> io::Result<Vec<u8>> {
        let (mut units, mut bytes) = (Vec::new(), [0; 2]);
        while unit_of(bytes) != u16::from(b'\n') {
            match self.reader.read_exact(&mut bytes) {
                Ok(()) if units.len() < KEPT => units.push(unit_of(bytes)),
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
                Err(error) => return Err(error),
            }
        }
        Ok(String::from_utf16_lossy(&units).into_bytes())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.read_line() {
            Ok(line) if line.is_empty() => None,
            line => Some(line.map(without_ending)),
        }
    }
}

fn without_ending(mut line: Vec<u8>) -> Vec<u8> {
    line.pop_if(|last| *last == b'\n');
    line.pop_if(|last| *last == b'\r');
    line
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn lines_of(bytes: &[u8]) -> Vec<String> {
        let lines =
            Lines::new(bytes).map(|line| String::from_utf8_lossy(&line.unwrap()).into_owned());
        lines.collect()
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[rstest]
    #[case::unix("Red\n\n5\n")]
    #[case::windows("Red\r\n\r\n5\r\n")]
    #[case::classic_mac("Red\r\r5\r")]
    #[case::no_final_newline("Red\n\n5")]
    fn lines_come_without_their_endings(#[case] text: &str) {
        assert_eq!(lines_of(text.as_bytes()), ["Red", "", "5"]);
    }

    #[rstest]
    fn utf16_reads_as_the_same_text(
        #[values(u16::to_le_bytes, u16::to_be_bytes)] bytes: fn(u16) -> [u8; 2],
        #[values("\u{feff}", "")] mark: &str,
    ) {
        // The second byte of 上 is a line feed, and must not end the line.
        let saved = utf16(&format!("{mark}Red 上🦖\r\n5"), bytes);
        assert_eq!(lines_of(&saved), [&format!("{mark}Red 上🦖"), "5"]);
    }

    #[test]
    fn two_stray_bytes_do_not_make_the_rest_utf16() {
        assert_eq!(lines_of(b"\xff\xfe\n5\n")[1], "5");
    }

    #[test]
    fn a_line_at_the_limit_is_whole() {
        let longest = "7".repeat(LONGEST_LINE);
        assert_eq!(
            lines_of(format!("{longest}\r\n5").as_bytes()),
            [&longest, "5"]
        );
    }

    #[rstest]
    fn a_longer_line_is_cut_just_past_the_limit_and_the_next_is_intact(
        #[values(false, true)] wide: bool,
    ) {
        let text = format!("{}\r{}\n5\n", "7".repeat(LONGEST_LINE), "7".repeat(100_000));
        let lines = lines_of(&if wide {
            utf16(&text, u16::to_le_bytes)
        } else {
            text.into()
        });
        assert!((LONGEST_LINE + 1..=KEPT).contains(&lines[0].len()));
        assert_eq!(lines[1..], ["5"]);
    }
}

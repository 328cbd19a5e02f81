use std::io::{self, BufRead, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::adapters::notation::LONGEST_LINE;

/// Enough of a line to tell that it is too long, even after a carriage return is taken off.
const KEPT: usize = LONGEST_LINE + 2;

/// The lines of a reader as UTF-8 bytes. The rest of an overlong line is skipped, never held.
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    form: Option<Form>,
}

/// How a script was saved.
#[derive(Clone, Copy, Debug)]
struct Form {
    encoding: &'static Encoding,
    /// The character that ends a line.
    ending: u8,
}

impl Form {
    fn of(start: &[u8]) -> Self {
        // UTF-16, which Windows PowerShell saves, has a zero byte beside each ASCII character.
        let encoding = match (Encoding::for_bom(start), start) {
            (Some((marked, _)), _) if start.contains(&0) => marked,
            (_, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
            (_, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
            _ => UTF_8,
        };
        // Some spreadsheets on a Mac end each line with a carriage return alone.
        let (text, _) = encoding.decode_without_bom_handling(start);
        let has_only_returns = !text.contains('\n') && text.matches('\r').count() > 1;
        let ending = if has_only_returns { b'\r' } else { b'\n' };
        Self { encoding, ending }
    }
}

impl<R: BufRead> Lines<R> {
    /// Reads nothing until the first line is asked for.
    pub fn new(reader: R) -> Self {
        Self { reader, form: None }
    }

    /// The next line with its ending, or no bytes at the end of input.
    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let Form { encoding, ending } = match self.form {
            Some(known) => known,
            None => match self.reader.fill_buf()? {
                // A terminal reports the end of input only once, so it must not be read again.
                [] => return Ok(Vec::new()),
                start => *self.form.insert(Form::of(start)),
            },
        };
        let line = if encoding == UTF_16LE {
            self.read_pairs_until([ending, 0])?
        } else if encoding == UTF_16BE {
            self.read_pairs_until([0, ending])?
        } else {
            return self.read_until(ending);
        };
        let (text, _) = encoding.decode_without_bom_handling(&line);
        Ok(text.into_owned().into_bytes())
    }

    fn read_until(&mut self, ending: u8) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        (&mut self.reader)
            .take(KEPT as u64)
            .read_until(ending, &mut line)?;
        if line.len() == KEPT && !line.ends_with(&[ending]) {
            self.reader.skip_until(ending)?;
        }
        Ok(line)
    }

    fn read_pairs_until(&mut self, ending: [u8; 2]) -> io::Result<Vec<u8>> {
        let (mut pairs, mut pair) = (Vec::new(), [0; 2]);
        while pair != ending {
            match self.reader.read_exact(&mut pair) {
                Ok(()) if pairs.len() < KEPT => pairs.push(pair),
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
                Err(error) => return Err(error),
            }
        }
        Ok(pairs.into_flattened())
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
        #[values("\n", "\r\n", "\r")] ending: &str,
    ) {
        // The second byte of 上 is a line feed, and must not end the line.
        let saved = utf16(&format!("{mark}Red 上🦖{ending}5{ending}"), bytes);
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

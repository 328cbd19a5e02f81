//! Splits source text into words, signs and strings, and drops its comments. It parses nothing.

use std::ops::Range;

use super::Facts;

/// The signs of several characters that must not be read as their parts, the longest first.
const SIGNS: [&str; 14] = [
    "===", "!==", ">>>", "==", "!=", "<=", ">=", "=>", "->", "<<", ">>", ":=", "??", "?.",
];

#[derive(Debug)]
pub struct Token<'a> {
    /// A string keeps its quotes, so it is never taken for a word or a sign.
    pub text: &'a str,
    pub range: Range<usize>,
}

pub fn of<'a>(source: &'a str, facts: &Facts) -> Vec<Token<'a>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        if first.is_whitespace() {
            at += first.len_utf8();
        } else if let Some((_, close)) = facts.comments.iter().find(|it| rest.starts_with(it.0)) {
            at += rest.find(close).map_or(rest.len(), |end| end + close.len());
        } else {
            let length = length_of_token(rest, first, facts);
            tokens.push(Token {
                text: &rest[..length],
                range: at..at + length,
            });
            at += length;
        }
    }
    tokens
}

fn length_of_token(text: &str, first: char, facts: &Facts) -> usize {
    let is_of_a_word = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    if let Some(quote) = facts.strings.iter().find(|it| text.starts_with(**it)) {
        length_of_string(text, quote)
    } else if is_of_a_word(first) {
        text.find(|it| !is_of_a_word(it)).unwrap_or(text.len())
    } else {
        let sign = SIGNS.iter().find(|it| text.starts_with(**it));
        sign.map_or(first.len_utf8(), |sign| sign.len())
    }
}

/// A plain string ends with its line, so a quote in a regular expression hides no more than that.
fn length_of_string(text: &str, quote: &str) -> usize {
    let is_plain = ["\"", "'"].contains(&quote);
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if is_plain && character == '\n' {
            return at;
        }
    }
    text.len()
}

/// The tests that a file declares, as `def test_name` or as `test("name", ...)`.
pub fn test_names(source: &str, facts: &Facts) -> Vec<String> {
    let texts = Vec::from_iter(of(source, facts).iter().map(|token| token.text));
    let quotes = ['"', '\'', '`'];
    let name = |three: &[&str]| match *three {
        ["def", name, "("] if name.starts_with("test") => Some(name.to_owned()),
        ["test" | "it", "(", name] if name.starts_with(quotes) => {
            Some(name.trim_matches(quotes).replace(char::is_control, " "))
        }
        _ => None,
    };
    texts.windows(3).filter_map(name).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::{PYTHON, TYPESCRIPT};
    use super::*;

    #[rstest]
    #[case(&PYTHON, "def test_due():\n    '''def test_not():'''\ndef desk():", "test_due")]
    #[case(&TYPESCRIPT, "it('is due', () => {}); // test('no')\n/a/.test(b)", "is due")]
    fn a_test_is_found_by_its_heading(
        #[case] facts: &Facts,
        #[case] source: &str,
        #[case] name: &str,
    ) {
        assert_eq!(test_names(source, facts), [name]);
    }
}

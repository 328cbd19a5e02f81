//! Small changes to the text of a core that is not in Rust: a number by one, a comparison, and a
//! condition made false or true. One that breaks the program shows nothing, and so does no harm.

use std::ops::Range;

use super::{COMPARISONS, Change};
use crate::files::Files;
use crate::language::Facts;
use crate::language::tokens::{self, Token};

/// The words that show an expression to be a condition, though it has no comparison.
const QUESTIONS: [&str; 8] = ["in", "is", "all", "any", "every", "some", "includes", "has"];

/// In the order in which they are tried, the likeliest to move a rule first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Constant,
    Never,
    Comparison,
    Number,
    Always,
    Answer,
    MayBeABracket,
}

type Found = (Kind, Range<usize>, String);

pub fn of(code: &Files, core: &[&String], facts: &Facts) -> Vec<Change> {
    let mut all = Vec::new();
    for &file in core {
        for (kind, range, put) in in_source(&code[file], facts) {
            let file = file.clone();
            all.push((kind, Change { file, range, put }));
        }
    }
    all.sort_by_key(|(kind, _)| *kind);
    all.into_iter().map(|(_, change)| change).collect()
}

fn in_source(source: &str, facts: &Facts) -> Vec<Found> {
    let tokens = tokens::of(source, facts);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let before = tokens[..at].last().map_or("", |it| it.text);
        let rest = &tokens[at + 1..];
        let is_spaced = source[..token.range.start].ends_with(char::is_whitespace);
        let mut add = |kind, range: &Range<usize>, put| found.push((kind, range.clone(), put));
        match token.text {
            _ if before == "." => {}
            "if" | "elif" => {
                if let Some(range) = condition(rest, facts) {
                    let text = &source[range.clone()];
                    add(Kind::Never, &range, format!("(({text}){})", facts.never));
                    add(Kind::Always, &range, format!("(({text}){})", facts.always));
                }
            }
            "return" => {
                if let Some(range) = answer(rest, source) {
                    let text = &source[range.clone()];
                    add(Kind::Answer, &range, format!("(({text}){})", facts.never));
                }
            }
            "case" => {
                if let Some(range) = up_to_a_colon(rest) {
                    add(Kind::Always, &(range.end..range.end), facts.no_case.into());
                }
            }
            "?" if is_spaced => {
                add(Kind::Never, &token.range, format!("{} ?", facts.never));
                add(Kind::Always, &token.range, format!("{} ?", facts.always));
            }
            text => {
                if let Some((_, put)) = COMPARISONS.iter().find(|(find, _)| *find == text) {
                    let is_unclear = facts.has_generics && !is_spaced && text.len() == 1;
                    let kind = if is_unclear {
                        Kind::MayBeABracket
                    } else {
                        Kind::Comparison
                    };
                    add(kind, &token.range, (*put).to_owned());
                }
                let suffix = if text.ends_with('n') { "n" } else { "" };
                if let Some(number) = number_in(text) {
                    let is_constant = before == "=" && number > 1;
                    let kind = if is_constant {
                        Kind::Constant
                    } else {
                        Kind::Number
                    };
                    if let Some(less) = number.checked_sub(1) {
                        add(kind, &token.range, format!("{less}{suffix}"));
                    }
                    add(
                        Kind::Number,
                        &token.range,
                        format!("{}{suffix}", u64::from(number) + 1),
                    );
                }
            }
        }
    }
    found
}

/// As in `7`, `1_000` or `7n`.
fn number_in(text: &str) -> Option<u32> {
    if !text.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    text.trim_end_matches('n').replace('_', "").parse().ok()
}

/// The condition that these tokens begin with.
fn condition(tokens: &[Token], facts: &Facts) -> Option<Range<usize>> {
    if !facts.has_bracketed_conditions {
        return up_to_a_colon(tokens);
    }
    let (open, inside) = tokens.split_first()?;
    up_to(inside, &[]).filter(|_| open.text == "(")
}

/// The rest of this line, if it is a condition, as in `return EMPTY not in cells`.
fn answer(tokens: &[Token], source: &str) -> Option<Range<usize>> {
    let start = tokens.first()?.range.start;
    let is_on_the_line =
        |it: &&Token| it.text != ";" && !source[start..it.range.start].contains('\n');
    let line = Vec::from_iter(tokens.iter().take_while(is_on_the_line));
    let asks = |it: &&Token| {
        QUESTIONS.contains(&it.text) || COMPARISONS.iter().any(|(sign, _)| *sign == it.text)
    };
    line.iter()
        .any(asks)
        .then_some(start..line.last()?.range.end)
}

fn up_to_a_colon(tokens: &[Token]) -> Option<Range<usize>> {
    up_to(tokens, &[":", "else", "for", "if"])
}

/// The tokens before one of these, or before the end of the brackets that they are in.
fn up_to(tokens: &[Token], ends: &[&str]) -> Option<Range<usize>> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_closing = [")", "]", "}"].contains(&token.text);
        if depth == 0 && (is_closing || ends.contains(&token.text)) {
            return Some(tokens[0].range.start..tokens[..at].last()?.range.end);
        } else if is_closing {
            depth -= 1;
        } else if ["(", "[", "{"].contains(&token.text) {
            depth += 1;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn changed(file: &str, source: &str) -> Vec<String> {
        let code = Files::from([(file.into(), source.into())]);
        let changes = of(&code, &[&file.to_owned()], Facts::of_file(file).unwrap());
        Vec::from_iter(changes.iter().map(|it| it.made_to(&code)[file].clone()))
    }

    #[rstest]
    #[case("a.py", "DAYS: Final[int] = 7", "DAYS: Final[int] = 6")]
    #[case("a.py", "min(1_000, fine)", "min(1001, fine)")]
    #[case("a.py", "return day>due", "return day>=due")]
    #[case("a.py", "if a or b[c:]:", "if ((a or b[c:]) and False):")]
    #[case("a.py", "elif loan := a:", "elif ((loan := a) or True):")]
    #[case("a.py", "a if b else c", "a if ((b) and False) else c")]
    #[case("a.py", "[a for a in b if a]", "[a for a in b if ((a) and False)]")]
    #[case("a.py", "case Lent(): pass", "case Lent() if False: pass")]
    #[case(
        "a.py",
        "return a not in b  # Full.\nc",
        "return ((a not in b) and False)  # Full.\nc"
    )]
    #[case(
        "a.ts",
        "return !a.includes(b);",
        "return ((!a.includes(b)) && false);"
    )]
    #[case("a.ts", "if (a || b(c)) d", "if (((a || b(c)) && false)) d")]
    #[case("a.ts", "a.has(b) ? c : d", "a.has(b)  && false ? c : d")]
    #[case("a.ts", "(a) => a === b", "(a) => a !== b")]
    #[case("a.ts", "/'/;\nday + 7n", "/'/;\nday + 8n")]
    fn a_rule_is_moved_a_little(#[case] file: &str, #[case] source: &str, #[case] change: &str) {
        let changes = changed(file, source);
        assert!(changes.iter().any(|it| it == change), "{changes:?}");
    }

    #[rstest]
    #[case(
        "a.py",
        "def a() -> B:\n    \"\"\"If \"7\" > 2,\n    if so:\"\"\"  # 7 > 2"
    )]
    #[case("a.py", r"a = 'it\'s 7', é7, _7")]
    #[case("a.ts", "/* 7\n> 2 */ const a = (b?: C) => `7\n> ${b?.c ?? d}`; // 7")]
    fn strings_comments_and_arrows_are_left_alone(#[case] file: &str, #[case] source: &str) {
        assert_eq!(changed(file, source), [""; 0]);
    }

    #[test]
    fn what_may_be_a_generic_is_tried_last() {
        assert_eq!(changed("a.ts", "Set<A>; a < b")[0], "Set<A>; a <= b");
    }
}

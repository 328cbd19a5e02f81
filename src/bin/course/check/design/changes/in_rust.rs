//! The changes to a core in Rust, beside those of `cargo mutants`.
//!
//! That tool leaves numbers, constants and the inside of macros alone, and many a rule is
//! nothing else. These are made from tokens, so some do not compile.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{Fields, ItemEnum, LitInt};

use super::{COMPARISONS, Change};
use crate::check::design::source::{core_files, holds_no_rule};
use crate::files::Files;

const ARITHMETIC: [&str; 7] = [
    "min",
    "checked_add",
    "checked_sub",
    "checked_mul",
    "saturating_add",
    "saturating_sub",
    "saturating_mul",
];

/// In the order in which they are tried, the likeliest to move a rule first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Condition,
    Comparison,
    NextVariant,
    Number,
    Opposite,
    FarVariant,
    Operand,
}

pub fn of(code: &Files) -> Vec<Change> {
    let core = core_files(code);
    let mut enums = Vec::new();
    for file in &core {
        find_enums(tokens_of(&code[file]), &code[file], &mut enums);
    }
    let mut found = Vec::new();
    for file in core.iter().filter(|file| !file.ends_with("/tests.rs")) {
        let mut finder = Finder {
            code,
            core: &core,
            enums: &enums,
            file,
            found: &mut found,
        };
        finder.search(tokens_of(&code[file]));
    }
    found.sort_by_key(|(kind, _)| *kind);
    found.into_iter().map(|(_, change)| change).collect()
}

/// An enum's variants that have no fields.
type Variants = Vec<String>;

struct Finder<'a> {
    code: &'a Files,
    core: &'a [String],
    enums: &'a [Variants],
    file: &'a str,
    found: &'a mut Vec<(Kind, Change)>,
}

impl<'a> Finder<'a> {
    fn search(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mut at = 0;
        while at < tokens.len() {
            if let Some(length) = self.passed_over(&tokens[at..]) {
                at += length;
                continue;
            }
            let (before, rest) = tokens.split_at(at);
            match &rest[0] {
                TokenTree::Group(group) => self.search(group.stream()),
                TokenTree::Literal(_) => self.number(&rest[0]),
                TokenTree::Ident(_) => self.word(rest),
                TokenTree::Punct(_) => self.operator(before, rest),
            }
            at += 1;
        }
    }

    /// The length of the item that starts here, if no change to it could show a rule.
    fn passed_over(&self, tokens: &[TokenTree]) -> Option<usize> {
        let item = item(tokens);
        let second = tokens.get(1)?.to_string();
        let is_passed_over = match tokens[0].to_string().as_str() {
            "#" if ["[test]", "[cfg(test)]"].contains(&second.replace(' ', "").as_str()) => true,
            "#" => return Some(2),
            "use" | "enum" | "struct" => true,
            "fn" => holds_no_rule(&self.text()[range_of(item)]),
            "const" | "static" => self.is_handed_out(&second),
            _ => false,
        };
        is_passed_over.then_some(item.len())
    }

    /// Whether the program can get at this constant, and so could apply the rule itself.
    fn is_handed_out(&self, name: &str) -> bool {
        let is_constant = name.starts_with(char::is_uppercase);
        let hands_it_out = |(file, text): (&String, &String)| {
            if self.core.contains(file) {
                let bare = text.replace("Self::", "").replace(char::is_whitespace, "");
                bare.contains(&format!("{{{name}}}"))
            } else {
                let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
                file.starts_with("src/") && words.any(|word| word == name)
            }
        };
        is_constant && self.code.iter().any(hands_it_out)
    }

    fn number(&mut self, token: &TokenTree) {
        let range = token.span().byte_range();
        let before = &self.text()[..range.start];
        let is_a_field = before.ends_with('.') && !before.ends_with("..");
        let Ok(literal) = syn::parse_str::<LitInt>(&token.to_string()) else {
            return;
        };
        let (Ok(number), false) = (literal.base10_parse::<u64>(), is_a_field) else {
            return;
        };
        let neighbours = [number.checked_sub(1), number.checked_add(1)];
        for near in neighbours.into_iter().flatten() {
            self.add(Kind::Number, &range, format!("{near}{}", literal.suffix()));
        }
    }

    fn word(&mut self, tokens: &[TokenTree]) {
        let (word, range) = (tokens[0].to_string(), tokens[0].span().byte_range());
        if word == "if" {
            self.add(Kind::Condition, &range, "if false &&".into());
            self.add(Kind::Opposite, &range, "if true ||".into());
        }
        if let Some(TokenTree::Group(arguments)) = tokens.get(1)
            && ARITHMETIC.contains(&word.as_str())
        {
            let open = arguments.span_open().byte_range();
            self.add(Kind::Operand, &open, "(1 + ".into());
        }
        let is_a_pattern = self.text()[range.end..].trim_start().starts_with("=>");
        if !is_a_pattern {
            self.variant(&word, &range);
        }
    }

    fn variant(&mut self, word: &str, range: &Range<usize>) {
        for variants in self.enums {
            let Some(own) = variants.iter().position(|it| it == word) else {
                continue;
            };
            for (at, other) in variants.iter().enumerate() {
                match at.abs_diff(own) {
                    0 => {}
                    1 => self.add(Kind::NextVariant, range, other.clone()),
                    _ => self.add(Kind::FarVariant, range, other.clone()),
                }
            }
        }
    }

    /// Only one with a space on either side, which tells `a < b` from `Vec<T>`.
    fn operator(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let (operator, after) = rest.split_at(abutting(rest.iter()));
        let left = &before[before.len() - abutting(before.iter().rev())..];
        let right = &after[..abutting(after.iter())];
        if operator.is_empty() || left.is_empty() || right.is_empty() {
            return;
        }
        let range = range_of(operator);
        if range_of(left).end == range.start {
            return;
        }
        let sign = &self.text()[range.clone()];
        if let Some((_, other)) = COMPARISONS.iter().find(|(it, _)| *it == sign) {
            self.add(Kind::Comparison, &range, (*other).into());
        }
        if ["+", "*", "<", "<=", ">", ">=", "=="].contains(&sign) {
            for operand in [left, right] {
                if !matches!(operand, [TokenTree::Literal(_)]) {
                    let range = range_of(operand);
                    let put = format!("({} + 1)", &self.text()[range.clone()]);
                    self.add(Kind::Operand, &range, put);
                }
            }
        }
    }

    fn add(&mut self, kind: Kind, range: &Range<usize>, put: String) {
        let (file, range) = (self.file.to_owned(), range.clone());
        self.found.push((kind, Change { file, range, put }));
    }

    fn text(&self) -> &'a str {
        &self.code[self.file]
    }
}

fn find_enums(tokens: TokenStream, text: &str, found: &mut Vec<Variants>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => find_enums(group.stream(), text, found),
            TokenTree::Ident(word) if word == "enum" => {
                let parsed = syn::parse_str::<ItemEnum>(&text[range_of(item(&tokens[at..]))]);
                let variants = parsed.into_iter().flat_map(|it| it.variants);
                let plain = variants.filter(|it| matches!(it.fields, Fields::Unit));
                found.push(plain.map(|it| it.ident.to_string()).collect());
            }
            _ => {}
        }
    }
}

fn tokens_of(text: &str) -> TokenStream {
    text.parse().unwrap_or_default()
}

/// The tokens up to the first block or semicolon, and with it.
fn item(tokens: &[TokenTree]) -> &[TokenTree] {
    let end = tokens.iter().position(|token| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => mark.as_char() == ';',
        _ => false,
    });
    end.map_or(tokens, |end| &tokens[..=end])
}

/// How many of the first tokens have no space, comma or semicolon between them.
fn abutting<'a>(tokens: impl Iterator<Item = &'a TokenTree>) -> usize {
    let mut last: Option<Range<usize>> = None;
    let abuts = |token: &&TokenTree| {
        let range = token.span().byte_range();
        let touches = |last: Range<usize>| last.end == range.start || range.end == last.start;
        let parts = matches!(token, TokenTree::Punct(it) if [',', ';'].contains(&it.as_char()));
        !parts && last.replace(range.clone()).is_none_or(touches)
    };
    tokens.take_while(abuts).count()
}

fn range_of(tokens: &[TokenTree]) -> Range<usize> {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.span().byte_range().start..last.span().byte_range().end,
        _ => 0..0,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn changed(library: &str, program: &str) -> Vec<String> {
        let files = [("src/lib.rs", library), ("src/main.rs", program)];
        let code = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        let text = |change: &Change| change.made_to(&code)["src/lib.rs"].clone();
        of(&code).iter().map(text).collect()
    }

    #[rstest]
    #[case("/// É\nconst DAYS: u8 = 7;", "= 8;")]
    #[case("fn f(a: A) { matches!(a, Some(b) if b < c.d) }", "if b <= c.d")]
    #[case(
        "fn f(a: A) { matches!(a, Some(b) if b < c.d) }",
        "if false && b < c.d"
    )]
    #[case(
        "fn f(a: A) { g(days * self.rate, x) }",
        "g(days * (self.rate + 1), x)"
    )]
    #[case("fn f(a: A) { a.min(cap) }", "a.min(1 + cap)")]
    #[case("enum No { A, B } fn f(a: A) { Err(No::A) }", "Err(No::B)")]
    fn a_rule_is_moved_however_it_is_written(#[case] library: &str, #[case] piece: &str) {
        let all = changed(library, "");
        assert!(all.iter().any(|it| it.contains(piece)), "{all:#?}");
    }

    #[rstest]
    #[case("#[cfg(test)] mod tests { fn f(a: A) { g(1) } }", "")]
    #[case("fn f(a: Vec<u8>) { a.0 }", "")]
    #[case("pub fn days(&self) -> u8 { 7 }", "")]
    #[case("pub fn days() -> u8 { 6 + 1 }", "")]
    #[case(
        "pub fn settings(&self) -> Settings { Settings { days: 7, fine: (2, 20) } }",
        ""
    )]
    #[case("pub const DAYS: u8 = 7;", "fn main() { today + DAYS }")]
    #[case("const DAYS: u8 = 7; pub fn days() -> u8 { DAYS }", "")]
    fn what_decides_nothing_is_left_alone(#[case] library: &str, #[case] program: &str) {
        assert_eq!(changed(library, program), [""; 0]);
    }
}

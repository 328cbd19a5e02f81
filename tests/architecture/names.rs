//! Finds the names through which a file reaches other code.
//! It reads tokens, so it sees into macros, and passes over comments and strings.

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};

/// Each name that is imported, that leads a path as in `std::fs`, or that calls a macro.
pub fn names_in(source: &str) -> Vec<Ident> {
    names_among(source.parse().unwrap(), false)
}

fn names_among(tokens: TokenStream, is_inside_an_import: bool) -> Vec<Ident> {
    let mut names = Vec::new();
    let mut is_importing = is_inside_an_import;
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => names.extend(names_among(group.stream(), is_importing)),
            TokenTree::Ident(word) if word == "use" || word == "extern" => is_importing = true,
            TokenTree::Punct(sign) if sign.as_char() == ';' => is_importing = false,
            TokenTree::Ident(name) if is_importing || is_colons_or_bang(tokens.peek()) => {
                names.push(name);
            }
            _ => {}
        }
    }
    names
}

fn is_colons_or_bang(token: Option<&TokenTree>) -> bool {
    let Some(TokenTree::Punct(sign)) = token else {
        return false;
    };
    let is_colons = sign.as_char() == ':' && sign.spacing() == Spacing::Joint;
    is_colons || sign.as_char() == '!'
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::an_import("use crate::adapters;", &["crate", "adapters"])]
    #[case::a_list_with_an_alias("use {core::mem, rand as luck};", &["core", "mem", "rand", "as", "luck"])]
    #[case::a_whole_crate("extern crate std;", &["crate", "std"])]
    #[case::a_path("fn f() { std::fs::read(file); }", &["std", "fs"])]
    #[case::a_macro("fn f() { println!(); }", &["println"])]
    #[case::inside_a_macro("fn f() { vec![rand::random()]; }", &["vec", "rand"])]
    #[case::an_attribute("#[derive(::serde::Serialize)] struct Mark;", &["serde"])]
    #[case::not_a_variable("use a; fn f(online: bool) { online }", &["a"])]
    #[case::not_a_comment_or_a_string("/// std::fs\nconst A: &str = \"rand::Rng\";", &[])]
    fn it_finds(#[case] source: &str, #[case] names: &[&str]) {
        assert_eq!(names_in(source), names);
    }
}
